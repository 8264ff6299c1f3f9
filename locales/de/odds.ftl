### /odds, /stats and /simulate.
### Model-translated.

chance-below = unter 3 von { $trials }
chance-above = über { $chance }
chance-less-than = weniger als { $chance }
range-only = nur { $total }
range-from = { $from } und mehr
range-to = { $to } und weniger
range-unlimited = unbegrenzt
range-seen = { $range } in den Durchläufen
odds-simulated = Zu groß für eine exakte Berechnung, daher mit { $trials } Durchläufen simuliert. Die Fehlerspanne einer Chance beträgt { $margin } Prozentpunkte, bei 95{"\u00A0"}% Konfidenz.
odds-one-repeat = Bei einem wiederholten Wurf gelten die Zahlen für eine Wiederholung.

odds-at-least-once =
    { $tries ->
        [one] Mindestens einmal in { $tries } Versuch: { $chance }
       *[other] Mindestens einmal in { $tries } Versuchen: { $chance }
    }
odds-fraction = genau { $fraction }
odds-test-passes = Probe gelingt
odds-shown-mean = { $name }: Mittelwert **{ $mean }**
odds-shown-any = mindestens 1: { $chance }
odds-brief-range = Bereich { $range }
odds-constant = Das Ergebnis ist immer **{ $total }**
odds-mean-of = { $unit } im Mittel **{ $mean }**
odds-mean = Mittelwert **{ $mean }**
odds-median = Median { $median }
odds-range = Bereich { $range }
odds-deviation = Standardabweichung { $deviation }
odds-impossible = kein Wurf kann gelingen
odds-certain = jeder Wurf gelingt
odds-fails = misslingt bei { $often }
odds-flat = jedes Ergebnis gleich wahrscheinlich
odds-either = { $first } oder { $second }
odds-many-modes = { $count } Ergebnisse sind gleichauf am wahrscheinlichsten
odds-most-likely = am wahrscheinlichsten { $totals }

odds-brief-mean = Mittelwert { $mean }
odds-beats = { $winner } schlägt { $loser } **{ $chance }**
odds-tie = Gleichstand { $chance }
odds-beats-each = **{ $winner }** schlägt { $losers }
odds-in-tries =
    { $tries ->
        [one] ({ $chance } in { $tries } Versuch)
       *[other] ({ $chance } in { $tries } Versuchen)
    }

button-chances = Chancen
button-outcomes = Ausgänge
button-exactly = Genau
button-at-least = Mindestens
button-at-most = Höchstens
button-table = Tabelle
button-roll-it = Jetzt würfeln
odds-nothing-to-try = `tries` braucht eine Probe wie `1d6 = 6` oder `1d20+5 >= 15` oder den Wurf eines Spiels.

leads-throughout = { $name } liegt **überall** vorn
leads-at = { $name } liegt **bei { $values }** vorn
leads-shared-throughout = **überall** Gleichstand an der Spitze
leads-shared-at = Gleichstand an der Spitze **bei { $values }**
measure-tries =
    { $tries ->
        [one] Erfolg in { $tries } Versuch
       *[other] Erfolg in { $tries } Versuchen
    }
measure-total = Ergebnis im Mittel
measure-unit = { $unit } im Mittel
measure-counts = Anzahl im Mittel
measure-count = Anzahl von { $symbol } im Mittel
range-nothing-to-try = Mit einem Bereich braucht `tries` in jedem Wurf eine Probe, etwa `1d20+5 >= 10..20`.
measure-over = { $measure } für { $range }
measure-leads = { $caption }:
range-estimate = ~ kennzeichnet eine Schätzung. Ein kleinerer Bereich lässt mehr Zeit für jeden Wert.
button-chance = Chance
button-mean = Mittelwert

table-totals =
    { $count ->
        [one] { $count } Ergebnis
       *[other] { $count } Ergebnisse
    }
table-grouped = Es sind zu viele Ergebnisse für eine Datei, daher steht jede Zeile für einen Bereich. Die Chancen reichen von 0 bis 1.
table-file = Die Chancen in der Datei reichen von 0 bis 1.
table-cut = Die seltensten Ergebnisse fehlen. Zusammen liegt ihre Chance unter 1e-30, und Zahlen unter 1e-18 sind Näherungen.
table-total = Wert
table-exactly = Genau
table-at-least = Mind.
table-at-most = Höchst.

stats-no-dice = Gib entweder `dice` an, etwa `2d6+3`, oder `sides` und `rolls` zusammen.
stats-dice-twice = Gib entweder `dice` an oder `sides` und `rolls`, aber nicht beides.
stats-simulated = Zu groß für eine exakte Berechnung, daher sind manche Zahlen mit { $trials } Durchläufen simuliert.
stats-of-test = Bei einer Probe gelten die Zahlen für ihre linke Seite. Ihre Chance zeigt `/odds`.
stats-mean = Mittelwert { $mean }
stats-variance = Varianz { $variance }
stats-deviation = Standardabweichung **{ $deviation }**
stats-brief-variance = Varianz { $variance }
stats-one-die = Ein { $die }: Mittelwert { $mean } · Varianz { $variance }
stats-mean-formula = Mittelwert = Würfe × (Seiten + 1) / 2 = { $worked }
stats-variance-formula = Varianz = Würfe × (Seiten² - 1) / 12 = { $worked }

simulation-few-charts = Nur die ersten { $count } Würfe haben ein Diagramm.
simulation-not-logged = Eine Simulation: Diese Würfe stehen nicht im Log.
simulation-trials =
    { $count ->
        [one] { $count } Durchlauf
       *[other] { $count } Durchläufe
    }
simulation-average = Schnitt **{ $average }** (erwartet: { $expected }) · Gesamtsumme **{ $sum }**
simulation-outcome = **{ $seen }** × { $name }: { $share } (erwartet: { $expected })
simulation-estimated = Die exakten Chancen sind zu aufwendig zu berechnen, daher stammt die Erwartung aus { $trials } anderen Durchläufen.
simulation-symbol = { $symbol } in { $name }
simulation-title =
    { $count ->
        [one] { $count } Durchlauf mit { $name }
       *[other] { $count } Durchläufe mit { $name }
    }
simulation-twice = Auch die Erwartung ist simuliert.
simulation-all = Durchläufe mit { $dice }
simulation-first = Die ersten { $count } Durchläufe mit { $dice }
