### Charts.
### Model-translated.

chart-each-range = Probabilidad por rango
chart-each-total = Probabilidad por total
chart-at-least = Prob. de sacar ese total o más
chart-at-most = Prob. de sacar ese total o menos
chart-band-note = Por azar, aprox. 1 de cada 20 barras sale de su rango habitual.
chart-counted-totals = Veces que salió cada total
chart-counted-faces = Veces que salió cada cara
chart-counted-outcomes = Veces que salió cada resultado
chart-gaps = Los saltos entre totales no van a escala.
chart-grouped = Agrupado en rangos de { $width }.
chart-steps = En pasos de { $width }.
chart-cropped = Recortado: queda fuera { $share }.
chart-legend-rolled = Salió
chart-usual-limit = Límite habitual
chart-usual-range = Rango habitual
chart-times-rolled = Veces que salió
chart-expected = Esperado
chart-line-rolled = { $name }, salió { $totals }
chart-rolled = Salió { $totals }
chart-others = otros { $count }
chart-outcome = resultado { $number }
chart-symbol = símbolo { $number }
chart-success = Probabilidad de éxito
chart-each-outcome = Probabilidad por resultado
chart-simulated = Simulado con { $trials } ensayos.
chart-partly-simulated = Incluye una simulación de { $trials } ensayos.
chart-a-rule = Una regla

alt-opening = Gráfico de { $title }. { $measure }.
alt-range = Valores mostrados: { $range }.
alt-row = { $name }: { $amounts }.
alt-highlighted = Se resalta: { $legend }.
alt-usual = Barras dentro de su rango habitual: { $usual } de { $all }.
alt-marks =
    { $count ->
        [one] Hay una tirada marcada en { $places }.
       *[other] Hay tiradas marcadas en { $places }.
    }
alt-level = Es plano.
alt-named-level = La serie { $name } es plana.
alt-peak = Máximo: { $place }, con { $amount }.
alt-named-peak = { $name } alcanza su máximo ({ $place }) con { $amount }.
