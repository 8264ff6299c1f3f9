### Why typed dice were refused: what is wrong, and as `.fix` what to do about it.
###
### The library words its errors from this file too.

## Dice

problem-unclear = This can be read in more than one way.
    .fix = Add brackets or signs to say which, and put a label after `#`.
problem-too-intricate = This input would take too long to read.
    .fix = Nest less, or use smaller dice in counts, sides and divisors.
problem-runaway-trials = These trials drew far more dice than expected, and would take too long.
    .fix = Ask for fewer trials.
problem-empty = There is nothing to roll.
    .fix = Try `1d20+5`.
problem-missing-value = A number or dice should stand here.
    .fix = Finish it, as in `1d20+5`, or remove the sign before it.
problem-unknown-word = This is not dice, a game system or a saved macro.
    .fix = Write a number or dice, as in `1d20+5`; a label goes after `#`.
problem-stray = This is not part of the dice language.
    .fix = Remove it, or put it after `#` as a label.
problem-unclosed = This bracket is never closed.
    .fix = Close it or remove it.
problem-comma = A comma does not separate rolls or digits.
    .fix = Separate rolls with `;`, and write numbers like `1000` or `1.5`.
problem-decimal = A decimal can only be a factor.
    .fix = Use a whole number, or multiply, as in `2d6*1.5`.
problem-missing-sides = The die needs a number of sides.
    .fix = Give it 1 or more, as in `1d6`.
problem-custom-faces = Custom faces are whole numbers, or else words, with commas between them.
    .fix = Write them like `2d{"{"}1,1,2,3{"}"}` or `d{"{"}cat, dog, "3"{"}"}`.
problem-chained-test = A roll can have only one test.
    .fix = Remove one, or put one in brackets to make it worth 1 or 0.
problem-no-repeats = A roll cannot be repeated 0 times.
    .fix = Repeat it 1 to 100 times, as in `6x4d6dl1`.
problem-tag = A tag is a word or two in square brackets.
    .fix = Write it like `2d6[fire]`.
problem-label-or-notation = These words look like notation, so they are not taken as a label.
    .fix = If they are a label, put `#` before them.
problem-no-d20 = Advantage and disadvantage need a `1d20` to change.
    .fix = For other dice, roll more and keep some, as in `3d6kh2`.
problem-rule-in-words = These words seem to ask for a rule, and only notation is rolled.
    .fix = If they are only a label, put `#` before them.
problem-not-hidden = A word before the dice does not hide a roll.
    .fix = Use the `visibility` option of `/roll`, or put the word after `#`.
problem-missing-number = This modifier needs a number.
    .fix = Add one, as in `ro1`, `min2` or `t8`.
problem-misplaced-modifier = A modifier must come right after the dice it changes.
    .fix = Move it, as in `2d20kh1+5`.
problem-repeated-modifier = The dice already have a modifier of this kind.
    .fix = Remove one of them.
problem-mixed-rerolls = `ro` and `rr` do not mix.
    .fix = Use `ro` to reroll once or `rr` to keep rerolling.
problem-keep-around-explosion = Dice cannot be kept both before and after they explode.
    .fix = Write `4d6!kh3` or `4d6kh3!`.
problem-never-explodes = No face of this die would explode.
    .fix = Name a face it has, or use a plain `!` for the top one.
problem-no-count = `f` and `ds` change a count of successes, and there is none.
    .fix = Say what succeeds, as in `6d10t8f1`.
problem-group-modifier = A group can only keep, drop or count.
    .fix = Put this on the dice inside, as in `{"{"}d8!!,d6!!{"}"}kh1`.
problem-bare-list = A list in round brackets needs a keep, drop or count.
    .fix = Add one, as in `(1d4,1d6)kh1`, or join the items with `+`.
problem-not-plain-dice = A group of one item can only choose among plain dice that are added.
    .fix = Write `{"{"}5d6+5d8{"}"}kh4`, or separate the items with commas.
problem-too-few-sides = A die needs at least one side, and this can have fewer.
    .fix = { problem-missing-sides.fix }
problem-negative-count = The number of dice can be negative.
    .fix = Set a floor, as in `(max(0,1d4-2))d6`.
problem-zero-divisor = This divisor can be 0.
    .fix = Keep it away from 0, as in `1d6/max(1,1d4-1)`.
problem-endless-reroll = Every face would be rerolled, for ever.
    .fix = Leave a face that stands, or reroll once with `ro`.
problem-endless-explosion = Every face would explode, for ever.
    .fix = Leave a face that stops, or explode once with `!o`.
problem-nothing-kept = This always leaves no dice.
    .fix = Keep at least one, as in `4d6kh3`.
problem-crossed-clamp = The `min` is above the `max`.
    .fix = Swap them, as in `1d6min2max5`.
problem-game-usage = This game's roll is written like `{ $example }`.
    .fix = `/help` with the game's name has its spelling.
problem-game-extra = A game's roll takes only what its spelling allows, as in `{ $example }`.
    .fix = Separate rolls with `;`, and put a label after `#`.
problem-game-in-arithmetic = This game's roll needs brackets to stand here.
    .fix = Enclose it with its modifier, as in `2*(pbta+1)`.
problem-range = Only `/odds` takes a range.
    .fix = Write one number here, or ask `/odds` about them all.
problem-range-ends = A range runs between two whole numbers.
    .fix = Write it like `d20+7 vs 10..20` or `(1..10)d6`.
problem-long-range = A range can have at most 50 values.
    .fix = Bring its ends closer together.
problem-crowded-range = The values of a range, times the rolls joined by `;`, can be at most 200.
    .fix = { problem-long-range.fix }
problem-second-range = A question can have only one range, though it may stand in several places.
    .fix = Make them the same, or write one number here.
problem-uneven-range = This is read one way with { $first }, and another with { $second }.
    .fix = To test the total, put a space before the comparison; to count dice, use `t`.
problem-intricate-range = This input would take too long to read for every value.
    .fix = { problem-long-range.fix }
problem-at-value = With { $value } for the range: { $problem }
problem-no-addition = Something can be added to a roll, or taken from it, and this is not that.
    .fix = Write it like `last+1d8` or `last-2`, with any label after it.
problem-no-modifier = This game's roll has no modifier to add to.
    .fix = The Change button can reroll its dice.
problem-nothing-to-add-to = This rule's outcomes do not follow from one name, so there is nothing to add to.
    .fix = Give it a `let modifier = 0`, and additions go there.
problem-no-push = This roll cannot be pushed.
    .fix = { problem-no-modifier.fix }
problem-macro-cycle = The macro `{ $name }` uses itself.
    .fix = Save it again without the loop.
problem-macro-in-arithmetic = The macro `{ $name }` holds several rolls, so it must stand alone.
    .fix = Roll it by itself, or beside others with `;`.
problem-in-macro = In the macro `{ $name }`: { $problem }
    .fix = Save the macro again with `/macro save`.
problem-one-value = This function takes one value.
    .fix = Write it like `max(1,1d4-2)`, `abs(4dF)` or `if(1d20>10,2d6,0)`.
problem-several-values = This function takes two or more values.
    .fix = { problem-one-value.fix }
problem-test-and-values = This function takes a test and two values.
    .fix = { problem-one-value.fix }
problem-mixed-modifiers = This mix of `i` or `c` with other modifiers is not supported.
    .fix = Leave it out, or write it as a rule: see `/help rules`.
problem-capped = A limit on the number of explosions or rerolls is not supported.
    .fix = { problem-mixed-modifiers.fix }
problem-game-after-dice = This game after its dice is not supported.
    .fix = { problem-mixed-modifiers.fix }
problem-game-arithmetic = This could change the game's last number or its total. Put brackets around the one that you mean.
    .fix = { problem-game-usage.fix }
# $english is a sentence from the game's own file, which is always in English.
problem-game-refusal = { $english }.
    .fix = { problem-game-usage.fix }
# In these four, $english names the number, as in "The target". The reply marks that number, so a translation can say "This number" and leave $english out.
problem-slot-exactly = { $english } must be { $to }.
    .fix = { problem-game-usage.fix }
problem-slot-between = { $english } must be from { $from } to { $to }.
    .fix = { problem-game-usage.fix }
problem-slot-at-least = { $english } must be at least { $from }.
    .fix = { problem-game-usage.fix }
problem-slot-rolled = { $english } must be a fixed number, with no dice in it.
    .fix = { problem-game-usage.fix }

## Suggestions

# $sentence is a whole sentence.
error-guess-after = { $sentence } Did you mean `{ $guess }`?
error-guess-before = Did you mean `{ $guess }`? { $sentence }
# $readings are joined by error-or.
error-readings = Write { $readings }.
error-reading = `{ $reading }`
error-or = { $first } or { $second }

## Rules, tables and macros

mistake-missing-name = A name and `=` should follow `let` or `show`.
    .fix = Write it like `let attack = d20`.
mistake-reserved-name = Dice and the language's own words cannot be names.
    .fix = Choose another name.
mistake-repeated-name = This name is defined twice.
    .fix = A name never changes, so give the new value a new name.
mistake-unknown-name = No name like this is defined before here.
    .fix = Define it first, as in `let bonus = 3`; a label goes after `#`.
mistake-unknown-function = There is no function like this.
    .fix = `/help pools` lists the functions.
mistake-hidden-game = The name `{ $name }` hides this game.
    .fix = { mistake-reserved-name.fix }
mistake-missing-comma = A statement should have ended before this.
    .fix = Put a comma between statements, and a label after `#`.
mistake-leading-sign = This sign could go on with the line above, or start a new statement.
    .fix = End the line above with the sign, or put the value in brackets.
mistake-stray-statement = A rule starts with `let` or `show`, and inside other dice it needs brackets.
    .fix = Write it like `1+(let a = d6, a*a)`.
mistake-second-total = A rule can have only one total.
    .fix = Report the other one by name, as in `show damage = 2d6`.
mistake-missing-words = A `:` and some words should stand here.
    .fix = Write it like `when a >= 10: hit, else: miss`.
mistake-unquoted-words = Words need quotes to hold a `:`, an `=` or a bracket.
    .fix = Add the comma that is missing, or quote the words.
mistake-unclosed-quote = This quote is never closed.
    .fix = Close it on the same line.
mistake-missing-else = This `when` has no `else` after it.
    .fix = End the outcomes like `else: miss`.
mistake-misplaced-else = There can be one `else`, after the last `when`.
    .fix = { mistake-missing-else.fix }
mistake-dice-in-condition = The condition of a `when`, a `remark` or a `push` cannot roll dice.
    .fix = Name the roll first, as in `let a = d20, when a = 20: hit`.
mistake-not-a-test = `and` and `or` join tests, and this is not one.
    .fix = Compare both sides, as in `a = 1 or a = 2`, or separate rolls with `;`.
mistake-push = A `push` needs `for`, what counts as a success, a `:` and its dice.
    .fix = Write it like `push for hits >= 1: only(dice, <6)`.
mistake-second-push = A rule can have only one `push`.
    .fix = Join their dice with `+`.
mistake-pushed-dice = A push takes names that roll dice, each once. `only` and `lowest` choose among plain dice of up to 100 sides, whose number can only grow.
    .fix = { mistake-push.fix }
mistake-not-a-pool = A pool of dice should stand here, and this is a single number.
    .fix = Give dice, as in `highest(2d6)+1`, or a group such as `{"{"}a, b{"}"}`.
mistake-pick-outside = This can fall outside the list.
    .fix = Give a value for each number from 1 on, as in `pick(d2, 5, 10)`.
mistake-cannot-double = `crit` cannot double a name, a keep, a game or a count that is rolled.
    .fix = Write out the doubled dice, as in `4d6+3`.
mistake-dice-in-modifier = A modifier's number cannot be rolled in place.
    .fix = Name it first, as in `let n = d4, 6d6kh(n)`.
mistake-bare-again = A value in brackets needs a condition to be rolled again.
    .fix = Write it like `(2d6)!>=10`.
mistake-words-as-number = Word dice have no numbers to calculate with.
    .fix = Count a symbol, as in `count(3d{"{"}-, hit{"}"}, hit)`.
mistake-word-modifier = Word dice take no modifiers.
    .fix = { mistake-words-as-number.fix }
mistake-unknown-symbol = No word die of this roll has this symbol.
    .fix = Spell it as the faces do.
mistake-table-number = This line of the table should start with the number { $number }.
    .fix = Number the lines from 1 without a gap, as in `1` and `2-5`, or start each with `- `.
mistake-missing-entry = This line of the table has no entry.
    .fix = Give it some words, such as `nothing`.
mistake-call = This macro is written `{ $signature }`.
    .fix = Give the values in brackets, without their names. Those with `=` may be left out.
mistake-in-call = In the macro `{ $signature }`: { $problem }
    .fix = Change the arguments, or save the macro again with `/macro save`.
mistake-parameters = Commas separate the names, and those with a default come last.
    .fix = Write them like `strike(bonus, dice=1d8)`.
mistake-in-parameters = In the parameters: { $problem }
    .fix = { mistake-parameters.fix }
mistake-unused-parameter = The parameter `{ $name }` is never used.
    .fix = Use it as a value, as in `2d6+m` or `(n)d6`, or remove it.
mistake-touching-parameter = Beside a parameter, this could count the dice or test their total.
    .fix = Count with `(n)d10t(t)`, or put a space before the sign to test. `!>=(t)` explodes only in a rule.
mistake-plain-call = { mistake-call }
    .fix = It takes no arguments.
usage-count = `{ $function }` takes a pool, and perhaps what to count.
    .fix = Write it like `count(5d6, >=5)`.
usage-only = `{ $function }` takes a pool and what to keep.
    .fix = Write it like `only(5d6, >1)`.
usage-highest = `{ $function }` takes a pool, and perhaps how many.
    .fix = Write it like `highest(4d6, 3)` or `lowest({"{"}d6, d8{"}"})`.
usage-matched = `{ $function }` takes a pool, and perhaps how often.
    .fix = Write it like `matched(5d6, 3)`.
usage-each = `{ $function }` takes a pool, a name and a value.
    .fix = Write it like `each(3d6, x: x/2)`.
usage-two-pools = `{ $function }` takes two pools.
    .fix = Write it like `cancel(3d6, 2d6)` or `versus(3d6, 2d6)`.
usage-repeat = `{ $function }` takes a count and a value.
    .fix = Write it like `repeat(6, 4d6dl1)`.
usage-pick = `{ $function }` takes a position and some values.
    .fix = Write it like `pick(d3, d4, d6, d8)`.
usage-crit = `{ $function }` takes one value.
    .fix = Write it like `crit(1d8+4)`.
usage-one-pool = `{ $function }` takes one pool.
    .fix = Join several with `+`, as in `sets(2d6+d8)`.

## Limits

limit-input = An input can have at most 4,000 characters.
    .fix = Shorten it.
limit-expansion = With its macros written out, an input can have at most 4,000 characters.
    .fix = { limit-input.fix }
limit-canonical = In its canonical spelling, an input can have at most 12,000 characters.
    .fix = { limit-input.fix }
limit-repeated = Written out for each repeat, an input can have at most 150,000 characters.
    .fix = Repeat less.
limit-outcomes = A roll can have at most 100 outcomes, 100 remarks and 100 values to show.
    .fix = Merge some, or split the roll in two.
limit-variants = A name in a modifier can span at most 1,000 numbers.
    .fix = Limit it, as in `kh(min(n, 10))`.
limit-steps = One roll can take at most 200,000 steps of arithmetic.
    .fix = { limit-repeated.fix }
limit-depth = Brackets and macros can nest at most 32 levels deep.
    .fix = Remove some brackets.
limit-parts = At most 10 rolls can be joined with `;`.
    .fix = Split it into several commands.
limit-rolls = One input can make at most 100 rolls, repeats included.
    .fix = { limit-parts.fix }
limit-label = A label, tag, name or outcome can have at most 100 characters.
    .fix = { limit-input.fix }
limit-sides = A die can have at most 1,000,000 sides.
    .fix = Use smaller numbers.
limit-value = Every value that a roll can reach must fit in 64 bits (about 9.2e18).
    .fix = { limit-sides.fix }
limit-drawn = One roll can draw at most 10,000 dice, rerolls and explosions included.
    .fix = Use fewer dice.
limit-odds-dice = Odds can start from at most 10,000 dice.
    .fix = { limit-drawn.fix }
limit-stats-dice = Statistics can cover at most 1,000,000 dice.
    .fix = { limit-drawn.fix }
limit-trial-dice = One trial of a simulation can draw at most 2,000,000 dice.
    .fix = { limit-drawn.fix }
limit-estimate = This is too large for exact odds, and draws too many dice to simulate them.
    .fix = { limit-drawn.fix }
limit-followed = A roll that is changed can have at most 500 dice.
    .fix = Make a new roll.

## Questions, each with a button for either reading

question-reroll = Reroll once (`ro`), or until it no longer matches (`rr`)?
question-explode = May the extra dice explode too (`!`), or not (`!o`)?
question-two-dice = Test the total of the two dice, or count the dice that pass?
question-group = Test the group's total, or count the items that pass?
question-top-face-x = Multiply by this number, or explode on it?
question-spaced-d = Drop the lowest, or roll another die?
question-neighbours = Add these, or roll them apart?
question-in-rule = Test the total of these dice, or count the dice that pass?
question-repeat-order = Is the last number how often to roll, or is the first?
question-times = Roll it this many times, or multiply one roll?
question-mod = Add this number, or take the remainder of dividing by it?
question-bound = Does a roll of exactly this number fail, or pass?
question-factor = Add up this many rolls, or multiply one roll?
question-number = Add this number, or is it part of the label?
question-dice = There are no dice here. Which should be rolled?
question-fix = Write the one you mean.

## Whole numbers that a command takes. $option is the name of an option.

amount-missing = `{ $option }` is missing: give a whole number from 1 to 1,000,000.
amount-not-whole = `{ $option }` must be a whole number in plain digits, from 1 to 1,000,000.
amount-too-small = `{ $option }` must be at least 1.
amount-too-large = `{ $option }` can be at most 1,000,000.
amount-too-many-dice = `trials` can be at most { $most } for this roll: a simulation may draw 100,000,000 dice.
amount-too-slow = `trials` can be at most { $most } for this roll: more would take over 3 seconds.
