### /help.

## Pages. A line that starts with an example goes on as a sentence about it

help-start-title = Oddsmith rolls what you mean, and knows the odds
help-start =
    `/roll d20+5 stealth` rolls, with a label
    `/roll adv+5 vs 15` rolls with advantage against 15
    `/roll attack+7 vs 15 dmg 2d6+4` is one game of many in `/help systems`
    `/roll last+1d4` adds to your last roll. Its Change button rerolls dice
    `/group d20+init` lists everyone's roll, from the highest
    `/odds 2d6 >=10` gives the exact chance
    `/history` shows this channel's rolls
    `/fairness` checks whether the dice look biased
    If I am not sure what you meant, I ask you in private and roll nothing.
help-notation-title = Dice and arithmetic
help-notation =
    `2d6+1d4-1` adds and subtracts
    `d%` is a d100
    `4dF` rolls Fate dice
    `2d{"{"}1,1,2,3{"}"}` has faces of your own
    `(1d4)d6` rolls how many dice to roll
    `d20+5 adv` has advantage; `dis` has disadvantage
    `8d6/2` rounds down; `ceil(8d6/2)` rounds up
    `max(1,1d4-2)` takes the larger; also `min` and `abs`
    `if(d20+7>=15,2d6,0)` rolls damage only on a hit
    `d20+7; 2d6+4` makes two rolls
    `6x4d6dl1` repeats a roll six times
    `2d6[fire]+1d4[cold]` gives a subtotal for each tag
help-words-title = Labels and rule words
help-words =
    `stealth d20+5` has a label, which can also follow the dice
    `d20+3 Mira, d20+1 Thorin` makes two rolls
    `d20+5 # drop lowest` has a label that can say anything
    Some words are obeyed: { $obeyed }
    For others I suggest the notation, and roll nothing: { $suggested }
    These stay labels, with a note on how to apply them: { $noted }
help-modifiers-title = Keeping, rerolling and exploding
help-modifiers =
    `4d6kh3` keeps the highest 3; `kl` the lowest, `km` the middle
    `4d6dl1` drops the lowest; `dh` the highest
    `2d6ro<=2` rerolls 1s and 2s once
    `4d6rr1` rerolls 1s until they are gone
    `3d6!` adds a die for each 6; `!>=5` for each 5 or 6
    `2d6!!kh1` adds the extra rolls into the same die
    `3d6!p` counts each extra die one less
    `3d6!o` explodes only once
    `8d6min2` counts each die as at least 2; also `max`
    `{"{"}d8!!,d6!!{"}"}kh1` keeps the best of different dice
    In a reply, dropped and rerolled dice are struck out, 6! exploded, and ↳3 is an extra die.
help-tests-title = Tests and counting
help-tests =
    `2d6 >=10` tests the total
    `d20+5 vs 15` does too, as does `dc 15`
    `d20+5 > d20+3` is an opposed roll
    `6d10t8` counts dice showing 8 or more; `tl4` 4 or less
    `6d10t8f1` also takes one off for each 1
    `6d10t7ds10` counts each 10 twice
    `6d10t8 >=3` tests the count
    `6d10>=8`, without a space, counts dice too. The reply always says which I did.
help-rules-title = Rules: name a roll, and use it twice
help-rules =
    `let a = d20, if(a = 20, crit(2d6+4), if(a+7 >= 15, 2d6+4, 0))` is an attack with a critical hit
    `attack+7 vs 15 dmg 2d6+4` is the same, ready made
    `let r = 2d6+1, when r >= 10: strong hit, when r >= 7: weak hit, else: miss` has outcomes
    `let p = 5d6, show ones = count(p, 1), count(p, >=5)` reports a second number
    `let a = d20, remark a = 1: fumble, a+5 >= 15` adds a remark
    `d20 >= 15 and d6 = 6` joins tests; also `or` and `not`
    `d{"{"}goblins, a cave troll, nothing{"}"}` is a random table
    `sr5 > sr4` compares the totals of games
    `/odds` knows every rule, and `/macro save` keeps one. `/help pools` has the functions.
help-pools-title = Functions of pools
help-pools =
    `count(6d6, >=5)` counts the dice that match
    `highest(2d6+d8, 2)` keeps the best two; also `lowest`
    `only(4d6, >1)` keeps those that match
    `highest(sets(5d6)) >= 3` asks for three of a kind
    `matched(5d6)` keeps each face that came up twice
    `run(5d6)` is the longest straight
    `each(3d6, x: x/2)` changes each die
    `cancel(4d6, 2d6)` removes equal dice
    `versus(3d6, 2d6)` subtracts highest from highest, and so on
    `repeat(6, 4d6dl1)` is a pool of six rolls
    `(2d6)!>=10` rolls again while the total matches
    `pick(d3, d4, d6, 2d6)` rolls one of a list
    `count(3d{"{"}-, hit, hit+boon{"}"}, hit)` counts a symbol on word dice
    Used as a number, a pool is worth its sum.
help-commands-title = Commands
help-commands =
    `/roll 2d20kh1+5` or `/r`. Its `visibility` hides a roll
    `/group d20+init` one list that everyone can roll for
    `/odds 4d6dl1; 3d6` exact chances, charts and comparisons
    `/odds d20+7 vs 10..20` tries every number of a range. Join such rolls with `;` to see where each leads.
    `/stats 2d6` mean and variance as fractions
    `/simulate 3d6` many practice rolls, never logged
    `/history` this channel's log, with a chart
    `/fairness` evidence of bias, luck and streaks
    `/session` a game session with verifiable rolls
    `/verify` checks a game session's proof file
    `/campaign` one log across channels and threads
    `/macro` saves rolls by name
    `/character` a name to roll under, with its own macros
    `/export` the log as CSV, JSON or a web page
    `/settings` GM role, dialect, language, how long to keep logs
    `/forget` erases your data
help-change-title = After the dice land
help-change =
    Change, under your roll, rerolls the dice that you choose, gives a d20 advantage or disadvantage, or adds to it.
    `/roll last+1d8 inspiration` adds to your latest roll, and judges it again
    `5yz` has a Push button, with the chance of a success on it
    `/odds 5yz push` is the chance if you push each failure
    `let p = 4d6, count(p, 6), push for count(p, 6) >= 1: only(p, <6)` is a push of your own
    Each change is a new roll in the log. The first stays as it was.
help-group-title = Groups and characters
help-group =
    `/group dice:d20+init label:Initiative` lets each player roll once
    `init` is each player's own macro. Whoever has none is asked for a number, and Roll with… takes other dice.
    `/group dice:d20+dex vs 14` also says who passed
    The one who called it can add `3x d20+2 goblin`, and close it.
    `/character use name:Mira` rolls under that name here, with Mira's macros
help-campaign-title = One log across threads
help-campaign =
    `/campaign start name:The Mines` shares this channel's log with its public threads
    `/campaign join` adds another channel or a private thread, from then on
    A campaign has one numbering, GM, game session, proof and fairness verdict.
    `/history text:stealth since:tuesday` searches labels, macros and characters
    `/export format:html` gives a page to publish
help-macros-title = Saved rolls
help-macros =
    `/macro save name:sword dice:1d8+3` saves one
    Then `sword` works wherever dice do, as if in brackets: `sword*2`, `sword >=7`.
    `/macro save name:move(m=0) dice:2d6+m` takes a value: `/roll move(2)`
    `/macro save name:loot` opens a form, for a rule of several lines or a pasted random table
    `/macro export` gives a file to edit or share, and `/macro import` loads it
    A macro can hold several rolls, a label and other macros.
    With `scope:server`, managers and the GM role save one for everybody. Your own macro wins over the server's.
help-hidden-title = Hidden rolls
help-hidden =
    Set the `visibility` of `/roll`:
    `private` is for you alone, and leaves no trace in the channel.
    `gm` is for you and the GM.
    `blind` is for the GM only.
    The GM is whoever ran `/session start`, and can reveal a `gm` or `blind` roll. Hidden rolls stay out of the log.
help-fairness-title = Does the bot hate me?
help-fairness =
    `/fairness` weighs every die rolled here, in a way that stays valid however often you check
    `/fairness die:20 faces:3 17 20 8` tests a physical die
    `/session start` commits me to a secret seed. `/session end` posts it with a file, from which anyone can check each public roll
help-dialects-title = Coming from another dice tool
help-dialects =
    Tools disagree on spellings such as `4d6r1`, `3d6e6` and `2d10>=8`, so I ask which you mean.
    `/settings dialect:` makes a server read them as Roll20, Foundry, Avrae or Dice Maiden does, without asking.
help-privacy-title = What I store
help-privacy =
    I store each roll with its dice, label, time and the ids of its user, channel and server, and also display names, macros, characters, campaigns, settings and game sessions. I cannot read messages.
    `/forget` erases your rolls, names, characters and macros everywhere

## Games. Their names and descriptions are in English

help-games-title = Game systems
help-unknown = I have no page on that.
help-topics = Topics of `/help`: { $topics }
help-games-tip = Give `/help` a game's name for its spelling and its rule.
help-games-others = Also: { $games }.
help-which-game = Which game?
help-which-game-tip = For a spelling and its rule, try `/help { $name }`.
help-see-also = See also { $examples }
help-spelling = Write `{ $spelling }`, as in `{ $example }`.
help-optional = `+M` and parts in square brackets can be left out.
help-house-rule = For a house rule, change this and keep it with `/macro save`:
