### Charts.
### Model-translated.

chart-each-range = Chance de cada faixa
chart-each-total = Chance de cada total
chart-at-least = Chance de cada total ou mais
chart-at-most = Chance de cada total ou menos
chart-band-note = Por acaso, cerca de 1 barra em 20 sai da faixa normal.
chart-counted-totals = Vezes que cada total saiu
chart-counted-faces = Vezes que cada face saiu
chart-counted-outcomes = Vezes que cada resultado saiu
chart-gaps = Espaços entre totais fora de escala.
chart-grouped = Agrupado em faixas de { $width }.
chart-steps = De { $width } em { $width }.
chart-cropped = Recortado: { $share } de fora.
chart-legend-rolled = Saiu
chart-usual-limit = Limite normal
chart-usual-range = Faixa normal
chart-times-rolled = Vezes que saiu
chart-expected = Esperado
chart-line-rolled = { $name }, saiu { $totals }
chart-rolled = Saiu { $totals }
chart-others = outros { $count }
chart-outcome = resultado { $number }
chart-symbol = símbolo { $number }
chart-success = Chance de sucesso
chart-each-outcome = Chance de cada resultado
chart-simulated = Simulado com { $trials } amostras.
chart-partly-simulated = Inclui simulação com { $trials } amostras.
chart-a-rule = Uma regra

alt-opening = Gráfico de { $title }. { $measure }.
alt-range = Valores mostrados: { $range }.
alt-row = { $name }: { $amounts }.
alt-highlighted = Em destaque: { $legend }.
alt-usual = Barras dentro da faixa normal: { $usual } de { $all }.
alt-marks =
    { $count ->
        [1] Há uma rolagem marcada em { $places }.
       *[other] Há rolagens marcadas em { $places }.
    }
alt-level = O gráfico é plano.
alt-named-level = O gráfico de { $name } é plano.
alt-peak = Pico: { $place }, com { $amount }.
alt-named-peak = { $name } atinge o pico ({ $place }) com { $amount }.
