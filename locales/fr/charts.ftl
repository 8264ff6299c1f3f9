### Charts.
### Model-translated.

chart-each-range = Probabilité par plage
chart-each-total = Probabilité par total
chart-at-least = Probabilité d’au moins ce total
chart-at-most = Probabilité d’au plus ce total
chart-band-note = Par hasard, environ 1 barre sur 20 sort de sa plage habituelle.
chart-counted-totals = Sorties de chaque total
chart-counted-faces = Sorties de chaque face
chart-counted-outcomes = Sorties de chaque résultat
chart-gaps = Écarts entre totaux non à l’échelle.
chart-grouped = Groupé par plages de { $width }.
chart-steps = Par pas de { $width }.
chart-cropped = Recadré : { $share } hors champ.
chart-legend-rolled = Obtenu
chart-usual-limit = Limite habituelle
chart-usual-range = Plage habituelle
chart-times-rolled = Sorties
chart-expected = Attendu
chart-line-rolled = { $name }, obtenu : { $totals }
chart-rolled = Obtenu : { $totals }
chart-others =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
chart-outcome = résultat { $number }
chart-symbol = symbole { $number }
chart-success = Probabilité de réussite
chart-each-outcome = Probabilité par résultat
chart-simulated = Simulé sur { $trials } essais.
chart-partly-simulated = Inclut une simulation de { $trials } essais.
chart-a-rule = Une règle

alt-opening = Graphique : { $title }. { $measure }.
alt-range = Plage affichée : { $range }.
alt-row = { $name } : { $amounts }.
alt-highlighted = En évidence : { $legend }.
alt-usual = Barres dans leur plage habituelle : { $usual } sur { $all }.
alt-marks =
    { $count ->
        [one] Un jet est marqué à { $places }.
       *[other] Des jets sont marqués à { $places }.
    }
alt-level = Le tracé est plat.
alt-named-level = Le tracé de { $name } est plat.
alt-peak = Pic : { $place }, avec { $amount }.
alt-named-peak = { $name } atteint son pic ({ $place }) avec { $amount }.
