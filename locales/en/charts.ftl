### Charts.

## Drawn in a chart. Keep them short

chart-each-range = Chance of each range
chart-each-total = Chance of each total
chart-at-least = Chance of at least each total
chart-at-most = Chance of at most each total
chart-band-note = By chance, about 1 bar in 20 ends outside its usual range.
chart-counted-totals = Times each total came up
chart-counted-faces = Times each face came up
chart-counted-outcomes = Times each outcome came up
chart-gaps = Gaps between totals are not to scale.
chart-grouped = Grouped in ranges of { $width }.
chart-steps = In steps of { $width }.
chart-cropped = Cropped: { $share } is not shown.
# The bar of the outcome that came up.
chart-legend-rolled = Rolled
chart-usual-limit = Usual limit
chart-usual-range = Usual range
chart-times-rolled = Times rolled
chart-expected = Expected
chart-line-rolled = { $name }, rolled { $totals }
chart-rolled = Rolled { $totals }
# The rarest outcomes, taken together.
chart-others = { $count } others
chart-outcome = outcome { $number }
chart-symbol = symbol { $number }
chart-success = Chance of success
chart-each-outcome = Chance of each outcome
chart-simulated = Simulated from { $trials } trials.
chart-partly-simulated = Includes a simulation of { $trials } trials.
chart-a-rule = A rule

## Read aloud in place of a chart

alt-opening = Chart of { $title }. { $measure }.
alt-range = It shows { $range }.
alt-row = { $name }: { $amounts }.
alt-highlighted = Highlighted is { $legend }.
alt-usual = Bars within their usual range: { $usual } of { $all }.
alt-marks =
    { $count ->
        [one] A roll is marked at { $places }.
       *[other] Rolls are marked at { $places }.
    }
alt-level = It is level.
alt-named-level = { $name } is level.
# $place is a number, an outcome, or from-to.
alt-peak = It peaks at { $place }, with { $amount }.
alt-named-peak = { $name } peaks at { $place }, with { $amount }.
