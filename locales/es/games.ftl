### The words of games.
### Model-translated.

term-success = éxito
term-failure = fallo
term-critical = crítico
term-critical-success = éxito crítico
term-critical-failure = fallo crítico
term-critical-hit = golpe crítico
term-fumble = pifia
term-botch = fracaso
term-hit = impacto
term-miss = fallo
term-strong-hit = éxito total
term-weak-hit = éxito parcial
term-partial = éxito parcial
term-success-at-a-cost = éxito con un precio
term-exceptional-success = éxito excepcional
term-dramatic-failure = fallo dramático
term-complication = complicación
term-disaster = desastre
term-natural-1 = 1 natural
term-natural-20 = 20 natural
term-rolled = tirada
term-regular = normal
term-hard = difícil
term-extreme = extremo
term-special = especial
term-raise = aumento
term-clean = sin glitch
term-glitch = glitch
term-critical-glitch = glitch crítico
term-messy-critical = crítico conflictivo
term-bestial-failure = fallo bestial
term-success-with-panic = éxito con pánico
term-failure-with-panic = fallo con pánico
term-success-with-hope = éxito con esperanza
term-success-with-fear = éxito con miedo
term-failure-with-hope = fallo con esperanza
term-failure-with-fear = fallo con miedo
term-with-hope = con esperanza
term-with-fear = con miedo
term-to-hit = ataque
term-damage = daño

count-successes =
    { $count ->
        [one] { $count } éxito
       *[other] { $count } éxitos
    }
count-net-successes =
    { $count ->
        [one] { $count } éxito neto
       *[other] { $count } éxitos netos
    }
count-hits =
    { $count ->
        [one] { $count } acierto
       *[other] { $count } aciertos
    }
count-wounds =
    { $count ->
        [one] { $count } herida
       *[other] { $count } heridas
    }
count-damage = { $count } de daño
count-to-hit = { $count } de ataque
count-degrees-of-success =
    { $count ->
        [one] { $count } grado de éxito
       *[other] { $count } grados de éxito
    }
count-degrees-of-failure =
    { $count ->
        [one] { $count } grado de fallo
       *[other] { $count } grados de fallo
    }
unit-successes = éxitos
unit-net-successes = éxitos netos
unit-hits = aciertos
