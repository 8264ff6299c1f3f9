### Rolls, follow-ups, group rolls and hidden rolls.

## The result of a roll

roll-modifier = modifier { $amount }
# Dice with symbols came up blank.
roll-no-symbols = nothing
# $face is 20 or 1.
roll-naturals =
    { $count ->
        [1] natural { $face }
       *[other] { $count } natural { $face }s
    }
# $totals is one of the passing-* messages.
roll-needs = { $dice }, needs { $totals }
roll-total = total: { $total }
# The part of a total that has no tag such as [fire].
roll-untagged = { $amount } untagged
roll-passes = { $passes } of { $count } succeed
roll-sum = sum { $sum }

## Among the dice

dice-against = { $dice } against { $target }
dice-if-no = { $test }? No: { $then }
dice-if-yes = { $test }? Yes: { $then }
# Dice that decided which others to roll.
dice-then = { $earlier } then { $last }
dice-values =
    { $count ->
        [one] { $count } value from { $from } to { $to }
       *[other] { $count } values from { $from } to { $to }
    }
# This and the next two count dice.
dice-dropped = { $count } dropped
dice-rerolled = { $count } rerolled
dice-exploded = { $count } exploded
dice-from-to =
    { $count ->
        [one] { $count } die from { $from } to { $to }
       *[other] { $count } dice from { $from } to { $to }
    }

## Small print

# The roll is among the highest 5%, say.
roll-top = top { $share }
roll-bottom = bottom { $share }
button-roll-again = Roll again
button-odds = Odds
roll-cannot-reach-gm = Nothing was rolled: Discord shows my replies here to you alone, so the GM could not view it. Roll with visibility `private`, or ask for the Use External Apps permission.
roll-unreadable = I cannot read that roll back from the log. Tell the bot's host.
roll-not-yours = That roll is hidden from you, so its buttons are too.
roll-too-long = Too long to show here. The file has all of it.
roll-proof = proof { $digits }

## Notes on how dice were read. $faces is a face, or one of the passing-* messages

passing-at-least = { $number } or more
passing-at-most = { $number } or less
passing-exactly = exactly { $number }
passing-all-but = anything but { $number }
note-counts = This counts dice showing { $faces }.
note-counts-not-tests = This counts dice showing { $faces }. To test the total, put a space before `{ $sign }`.
note-tests-not-counts = This tests the total. To count dice, write `{ $other }`.
note-triggers = Dice explode on { $faces }. To test the total, put a space before `{ $sign }`; to count dice, write `!cs{ $sign }`.
note-tests-not-triggers = No face shows { $faces }, so this tests the total. To choose what explodes, name a face, as in `1d6!>=5`.
note-rerolls-once = Dice showing { $faces } are rerolled once.
note-rerolls = Dice showing { $faces } are rerolled until they do not.
note-adds-to-game = This changes the game's total, not its dice or its target, and gives no outcome.
note-only-label = “{ $words }” is only a label. To apply it, write `{ $other }`.
note-roll-and-keep = This is `{ $dice }`. To roll and keep d10, write `{ $other }`.
note-digit-dice = This is one die with that many sides. For a d6 as each digit, write `{ $other }`.
note-multiplies = `x{ $times }` multiplies. To roll { $times } times, start with `{ $times }x`.
note-only-number = No dice were rolled. For a die write `d{ $number }`, and for a check `d20+{ $number }`.
note-no-dice = No dice were rolled. For a die, write it like `d20`.
note-never-counts = No face shows { $faces }, so no die succeeds. To test the total, write `{ $sign }` after a space in place of the count.
note-foregone-target =
    { $result ->
        [passes] This test cannot fail: every total is { $faces }, and `{ $target }` is { $value }. For several targets, give `/odds` a range such as `10..20`.
       *[fails] This test cannot pass: every total is { $faces }, and `{ $target }` is { $value }. For several targets, give `/odds` a range such as `10..20`.
    }
note-foregone =
    { $result ->
        [passes] This test cannot fail: every total is { $faces }.
       *[fails] This test cannot pass: every total is { $faces }.
    }
note-tested-alone = Each roll is tested alone. To test their sum, write `{ $other }`.
note-signed-game = The sign before the game is arithmetic, not advantage, and gives no outcome.
note-strict-test = The target itself fails this test. To let it pass, as Roll20 does, write `{ $other }`.
note-precedence = `*` and `/` come first here. To work from left to right, write `{ $other }`.
note-no-highlights = Roll20's `cs` and `cf` only colour dice, so they are left out. To count dice, write it like `6d10t8`.
note-no-botches = Botches are not counted. To take one success off for each, write `f{ $face }`.
note-pushes = A failure is pushed, wherever the rule allows that.
note-push-is-label = That is only a label. To push a roll and hold its dice, press its button.
note-has-no-push = This roll has no push, so that is only a label.
note-total-shown = `nr` does not hide the total here.
note-unrolled-label = Everything after the `#` or `!` is a label, and was not rolled.

## Follow-ups. $roll is a number such as #12, or follow-hidden-roll

button-change = Change
# To push a roll, as in Year Zero games and Call of Cthulhu.
button-push = Push
follow-hidden-roll = a hidden roll
follow-reroll = Reroll of { $roll }
follow-advantage = Advantage on { $roll }
follow-disadvantage = Disadvantage on { $roll }
follow-addition = Added to { $roll }
follow-push = Pushed { $roll }
# $title is a game's own word for a push, such as Willpower.
follow-own-push = { $title } on { $roll }
follow-unknown = Follows { $roll }
# The faces that were kept from the first roll.
follow-held = held { $dice }

## The panel under the Change button

menu-rolls = Rolls { $from } to { $to }
menu-roll = Choose a roll
change-which = Which roll do you want to change?
change-numbered = Change { $roll }: { $result }
change-hidden = Change your roll: { $result }
change-lowest = The menu has room for the lowest { $count } dice.
button-advantage = Advantage
button-disadvantage = Disadvantage
button-add = Add…
# The faces of a die that exploded.
menu-die-faces = { $earlier }, then { $last }
menu-reroll-die = Reroll the die
menu-reroll-dice = Reroll the dice that you choose
form-addition-field = Dice or a number, and what it is for
hint-addition = 1d4 bless, or -2 cover
form-addition = Add to the roll
change-done = Changed. The new roll is in the channel.
change-only-the-roller = Only the one who rolled can change or push a roll. Nothing was rolled.
change-blind = A blind roll cannot be changed, since that would give its dice away. Nothing was rolled.
change-cannot-show = Nothing was rolled: those who saw that roll would not see its change. You need the Use External Apps permission.
change-no-last-roll = You have no roll in this channel for `last` to add to.
change-keeps-visibility = Nothing was rolled: an addition is as visible as the roll that it follows. Leave out `visibility`.
change-already-pushed = That roll has had its one push. Nothing was rolled.
change-panel-used = That change has been made already. For another, press Change under the new roll.
change-other-log = That roll is in another log, from before this channel joined or left a campaign. Nothing was rolled.

## Group rolls

group-left-out = and { $count } lower in `/history`
button-roll = Roll
button-roll-with = Roll with…
button-close = Close
group-title = Group roll
group-is-closed = closed
group-unnamed = unnamed
# $word has up to 13 characters.
form-group-missing = Put your number in place of “{ $word }”
form-group-dice = Your dice
form-group-own = Roll with your own dice
form-group-named-field = Dice and a name
form-group-named = Add to the list
group-other-dice = Roll with… takes other dice.
group-already-rolled = You have rolled for this already.
group-only-the-caller = Only { $caller }, who called for this roll, can add to it or close it.
group-full = Nothing was rolled: a group roll lists at most { $most } rolls.
group-one-roll-each = In a group roll each player makes one roll, so leave out `;` and repeats.
group-always-public = Nothing was rolled: these dice ask for a private roll, and the list is public.
group-closed = This group roll is closed. Nothing was rolled.
group-gone = This group roll has expired or was erased. `/group` calls a new one.
group-not-listed = That is saved, but I could not update the list. The next press will.
group-cannot-post = Nobody else would see a group roll, since Discord shows my replies here to you alone. You need the Use External Apps permission.

## Hidden rolls

hidden-rolled-blind = Rolled blind.
hidden-made = { $roller } made a hidden roll.
hidden-made-blind = { $roller } made a blind roll.
button-view = View
hidden-rolled = { $roller } rolled:
button-reveal = Reveal
hidden-revealed-own = { $gm } revealed their hidden roll:
hidden-revealed = { $gm } revealed a hidden roll by { $roller }:
hidden-from-you = This roll is hidden.
hidden-not-the-gm = Only { $gm } can reveal this roll.
hidden-two-viewers = Only { $roller } and { $gm } can view it.
hidden-one-viewer = Only { $gm } can view it.
hidden-needs-session = Nothing was rolled: this channel has no GM to show it to. The GM can run `/session start`, or you can roll with visibility `private`.
hidden-other-gm = Nothing was rolled: a hidden roll can be changed only while its GM runs a game session here.
hidden-no-gm = This roll stays hidden: its GM is no longer on record.
hidden-cannot-reveal = Not revealed: without the Use External Apps permission, only you would see it.
hidden-already-revealed = You have revealed this roll already. Anyone can now view it.
hidden-gone = That roll is no longer in this channel's log.
