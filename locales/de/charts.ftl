### Charts.
### Model-translated.

chart-each-range = Chance je Bereich
chart-each-total = Chance je Ergebnis
chart-at-least = Chance auf mindestens diesen Wert
chart-at-most = Chance auf höchstens diesen Wert
chart-band-note = Durch Zufall endet etwa 1 von 20 Balken außerhalb des Üblichen.
chart-counted-totals = Häufigkeit je Ergebnis
chart-counted-faces = Häufigkeit je Augenzahl
chart-counted-outcomes = Häufigkeit je Ausgang
chart-gaps = Die Lücken sind nicht maßstabsgetreu.
chart-grouped = Je { $width } Werte zusammengefasst.
chart-steps = In Schritten von { $width }.
chart-cropped = Gekürzt: { $share } nicht im Bild.
chart-legend-rolled = Gewürfelt
chart-usual-limit = Übliche Grenze
chart-usual-range = Üblicher Bereich
chart-times-rolled = Häufigkeit
chart-expected = Erwartet
chart-line-rolled = { $name }, gewürfelt: { $totals }
chart-rolled = Gewürfelt: { $totals }
chart-others = { $count } weitere
chart-outcome = Ausgang { $number }
chart-symbol = Symbol { $number }
chart-success = Erfolgschance
chart-each-outcome = Chance je Ausgang
chart-simulated = Simuliert mit { $trials } Durchläufen.
chart-partly-simulated = Teils simuliert, mit { $trials } Durchläufen.
chart-a-rule = Eine Regel

alt-opening = Diagramm zu { $title }. { $measure }.
alt-range = Es zeigt { $range }.
alt-row = { $name }: { $amounts }.
alt-highlighted = Hervorgehoben: { $legend }.
alt-usual = Balken im üblichen Bereich: { $usual } von { $all }.
alt-marks =
    { $count ->
        [one] Ein Wurf ist bei { $places } markiert.
       *[other] Würfe sind bei { $places } markiert.
    }
alt-level = Es ist überall gleich hoch.
alt-named-level = { $name } ist überall gleich hoch.
alt-peak = Am höchsten ist es bei { $place }, mit { $amount }.
alt-named-peak = { $name } ist bei { $place } am höchsten, mit { $amount }.
