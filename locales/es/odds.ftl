### /odds, /stats and /simulate.
### Model-translated.

chance-below = menos de 3 de cada { $trials }
chance-above = más de { $chance }
chance-less-than = menos de { $chance }
range-only = solo { $total }
range-from = { $from } o más
range-to = { $to } o menos
range-unlimited = ilimitado
range-seen = { $range } en los ensayos
odds-simulated = Es demasiado grande para un cálculo exacto, así que lo simulé con { $trials } ensayos. El margen de error de cada probabilidad es de { $margin } puntos porcentuales, con un 95{"\u00A0"}% de confianza.
odds-one-repeat = Las cifras de una tirada repetida corresponden a una sola repetición.

odds-at-least-once =
    { $tries ->
        [one] Al menos una vez en { $tries } intento: { $chance }
       *[other] Al menos una vez en { $tries } intentos: { $chance }
    }
odds-fraction = exactamente { $fraction }
odds-test-passes = prueba superada
odds-shown-mean = { $name }: media **{ $mean }**
odds-shown-any = al menos uno: { $chance }
odds-brief-range = rango: { $range }
odds-constant = El total siempre es **{ $total }**
odds-mean-of = Media de { $unit } **{ $mean }**
odds-mean = Media **{ $mean }**
odds-median = mediana { $median }
odds-range = Rango: { $range }
odds-deviation = desviación estándar { $deviation }
odds-impossible = ninguna tirada puede tener éxito
odds-certain = todas las tiradas tienen éxito
odds-fails = falla { $often }
odds-flat = todos los totales son igual de probables
odds-either = { $first } o { $second }
odds-many-modes = { $count } totales empatan como los más probables
odds-most-likely = más probable: { $totals }

odds-brief-mean = media { $mean }
odds-beats = { $winner } supera a { $loser } **{ $chance }**
odds-tie = empate { $chance }
odds-beats-each = **{ $winner }** supera a { $losers }
odds-in-tries =
    { $tries ->
        [one] ({ $chance } en { $tries } intento)
       *[other] ({ $chance } en { $tries } intentos)
    }

button-chances = Probabilidades
button-outcomes = Resultados
button-exactly = Exacto
button-at-least = Al menos
button-at-most = A lo sumo
button-table = Tabla
button-roll-it = Tirar
odds-nothing-to-try = `tries` necesita una prueba que superar, como `1d6 = 6` o `1d20+5 >= 15`, o la tirada de un juego.

leads-throughout = { $name } lidera **en todo el rango**
leads-at = { $name } lidera **en { $values }**
leads-shared-throughout = hay empate en cabeza **en todo el rango**
leads-shared-at = hay empate en cabeza **en { $values }**
measure-tries =
    { $tries ->
        [one] Éxito en { $tries } intento
       *[other] Éxito en { $tries } intentos
    }
measure-total = Total medio
measure-unit = Media de { $unit }
measure-counts = Recuento medio
measure-count = Recuento medio de { $symbol }
range-nothing-to-try = Con un rango, `tries` necesita una prueba en cada tirada, como `1d20+5 >= 10..20`.
measure-over = { $measure } para { $range }
measure-leads = { $caption }:
range-estimate = ~ indica una estimación. Un rango más corto deja más tiempo para cada valor.
button-chance = Probabilidad
button-mean = Media

table-totals =
    { $count ->
        [one] { $count } total
       *[other] { $count } totales
    }
table-grouped = Hay demasiados totales para un solo archivo, así que cada fila abarca un rango. Las probabilidades van de 0 a 1.
table-file = Las probabilidades del archivo van de 0 a 1.
table-cut = Se omiten los totales más raros. Su probabilidad sumada es menor que 1e-30, y las cifras menores que 1e-18 son aproximadas.
table-total = Total
table-exactly = Exacto
table-at-least = Al menos
table-at-most = A lo sumo

stats-no-dice = Indica `dice`, como `2d6+3`, o bien `sides` y `rolls` juntos.
stats-dice-twice = Indica `dice`, o bien `sides` y `rolls`, pero no las dos cosas.
stats-simulated = Es demasiado grande para un cálculo exacto, así que simulé algunas cifras con { $trials } ensayos.
stats-of-test = Las cifras de una prueba corresponden a su lado izquierdo. `/odds` da su probabilidad.
stats-mean = Media { $mean }
stats-variance = Varianza { $variance }
stats-deviation = Desviación estándar **{ $deviation }**
stats-brief-variance = varianza { $variance }
stats-one-die = Un { $die }: media { $mean } · varianza { $variance }
stats-mean-formula = Media = dados × (caras + 1) / 2 = { $worked }
stats-variance-formula = Varianza = dados × (caras² - 1) / 12 = { $worked }

simulation-few-charts = Solo las primeras { $count } tiradas tienen gráfico.
simulation-not-logged = Es una simulación: estas tiradas no están en el historial.
simulation-trials =
    { $count ->
        [one] { $count } ensayo
        [1000000] { $count } de ensayos
       *[other] { $count } ensayos
    }
simulation-average = Media **{ $average }** (esperado: { $expected }) · suma total **{ $sum }**
simulation-outcome = **{ $seen }** × { $name }: { $share } (esperado: { $expected })
simulation-estimated = El cálculo exacto de las probabilidades es demasiado grande, así que lo esperado sale de otros { $trials } ensayos.
simulation-symbol = { $symbol } en { $name }
simulation-title =
    { $count ->
        [one] { $count } ensayo de { $name }
        [1000000] { $count } de ensayos de { $name }
       *[other] { $count } ensayos de { $name }
    }
simulation-twice = Lo esperado también es simulado.
simulation-all = Ensayos de { $dice }
simulation-first = Los primeros { $count } ensayos de { $dice }
