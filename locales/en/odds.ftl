### /odds, /stats and /simulate.

## Figures and chances

chance-below = below 3 in { $trials }
chance-above = above { $chance }
chance-less-than = less than { $chance }
range-only = only { $total }
range-from = { $from } and up
range-to = { $to } and below
range-unlimited = unlimited
range-seen = { $range } in the trials
odds-simulated = Too large to compute exactly, so simulated from { $trials } trials. The margin of error of a chance is { $margin } percentage points, with 95% confidence.
odds-one-repeat = Figures for a repeated roll are for one repeat.

## The odds of one roll

odds-at-least-once =
    { $tries ->
        [one] At least once in { $tries } try: { $chance }
       *[other] At least once in { $tries } tries: { $chance }
    }
odds-fraction = exactly { $fraction }
# It follows a chance, as the name of an outcome does.
odds-test-passes = the test passes
odds-shown-mean = { $name }: mean **{ $mean }**
# The chance of getting at least one.
odds-shown-any = at least one { $chance }
odds-brief-range = range { $range }
odds-constant = The total is always **{ $total }**
# $unit is a plural such as successes, or damage.
odds-mean-of = Mean { $unit } **{ $mean }**
odds-mean = Mean **{ $mean }**
odds-median = median { $median }
odds-range = Range { $range }
odds-deviation = standard deviation { $deviation }
odds-impossible = no roll can pass
odds-certain = every roll passes
# $often is one-in.
odds-fails = fails { $often }
odds-flat = every total equally likely
odds-either = { $first } or { $second }
odds-many-modes = { $count } totals tie for most likely
odds-most-likely = most likely { $totals }

## Several rolls, called A, B and C

odds-brief-mean = mean { $mean }
odds-beats = { $winner } beats { $loser } **{ $chance }**
odds-tie = tie { $chance }
# $losers are letters, each with a chance.
odds-beats-each = **{ $winner }** beats { $losers }
odds-in-tries =
    { $tries ->
        [one] ({ $chance } in { $tries } try)
       *[other] ({ $chance } in { $tries } tries)
    }

## Buttons and refusals

button-chances = Chances
button-outcomes = Outcomes
button-exactly = Exactly
button-at-least = At least
button-at-most = At most
button-table = Table
button-roll-it = Roll it
odds-nothing-to-try = `tries` needs a test to pass, such as `1d6 = 6` or `1d20+5 >= 15`, or a game's roll.

## A range of values

leads-throughout = { $name } leads **throughout**
leads-at = { $name } leads **at { $values }**
leads-shared-throughout = the lead is shared **throughout**
leads-shared-at = the lead is shared **at { $values }**
measure-tries =
    { $tries ->
        [one] Success in { $tries } try
       *[other] Success in { $tries } tries
    }
measure-total = Mean total
# $unit is a plural such as successes, or damage.
measure-unit = Mean { $unit }
measure-counts = Mean count
measure-count = Mean count of { $symbol }
range-nothing-to-try = With a range, `tries` needs a test in every roll, such as `1d20+5 >= 10..20`.
# $measure is one of the captions above, and $range is written like 10..20.
measure-over = { $measure } over { $range }
measure-leads = { $caption }:
range-estimate = ~ marks an estimate. A shorter range leaves more time for each value.
button-chance = Chance
button-mean = Mean

## The table of every total. Its headings have about 8 characters

table-totals =
    { $count ->
        [one] { $count } total
       *[other] { $count } totals
    }
table-grouped = There are too many totals for one file, so each row covers a range of them. Chances run from 0 to 1.
table-file = Chances in the file run from 0 to 1.
table-cut = The rarest totals are left out. Together their chance is below 1e-30, and figures below 1e-18 are approximate.
table-total = Total
table-exactly = Exactly
table-at-least = At least
table-at-most = At most

## Statistics

stats-no-dice = Give `dice`, such as `2d6+3`, or else both `sides` and `rolls`.
stats-dice-twice = Give either `dice`, or `sides` and `rolls`, but not both.
stats-simulated = Too large to compute exactly, so some figures are simulated from { $trials } trials.
stats-of-test = Figures for a test are for its left side. /odds gives its chance.
stats-mean = Mean { $mean }
stats-variance = Variance { $variance }
stats-deviation = Standard deviation **{ $deviation }**
stats-brief-variance = variance { $variance }
stats-one-die = One { $die }: mean { $mean } · variance { $variance }
stats-mean-formula = Mean = rolls × (sides + 1) / 2 = { $worked }
stats-variance-formula = Variance = rolls × (sides² - 1) / 12 = { $worked }

## Simulations

simulation-few-charts = Only the first { $count } rolls have a chart.
simulation-not-logged = A simulation: these rolls are not in the log.
simulation-trials =
    { $count ->
        [one] { $count } trial
       *[other] { $count } trials
    }
simulation-average = Average **{ $average }** (expected { $expected }) · grand total **{ $sum }**
simulation-outcome = **{ $seen }** × { $name }: { $share } (expected { $expected })
simulation-estimated = The exact odds are too large to compute, so { $trials } other trials say what to expect.
# One symbol of the dice that are called $name.
simulation-symbol = { $symbol } in { $name }
simulation-title =
    { $count ->
        [one] { $count } trial of { $name }
       *[other] { $count } trials of { $name }
    }
simulation-twice = What is expected was itself simulated.
simulation-all = Trials of { $dice }
simulation-first = The first { $count } trials of { $dice }
