### The words of games.
### Model-translated.

term-success = sucesso
term-failure = falha
term-critical = crítico
term-critical-success = sucesso crítico
term-critical-failure = falha crítica
term-critical-hit = acerto crítico
term-fumble = desastre
term-botch = falha crítica
term-hit = acertou
term-miss = errou
term-strong-hit = acerto forte
term-weak-hit = acerto fraco
term-partial = sucesso parcial
term-success-at-a-cost = sucesso com custo
term-exceptional-success = sucesso excepcional
term-dramatic-failure = falha dramática
term-complication = complicação
term-disaster = desastre
term-natural-1 = 1 natural
term-natural-20 = 20 natural
term-rolled = rolado
term-regular = regular
term-hard = sólido
term-extreme = extremo
term-special = especial
term-raise = ampliação
term-clean = sem pane
term-glitch = pane
term-critical-glitch = pane crítica
term-messy-critical = crítico bestial
term-bestial-failure = falha bestial
term-success-with-panic = sucesso com pânico
term-failure-with-panic = falha com pânico
term-success-with-hope = sucesso com esperança
term-success-with-fear = sucesso com medo
term-failure-with-hope = falha com esperança
term-failure-with-fear = falha com medo
term-with-hope = com esperança
term-with-fear = com medo
term-to-hit = ataque
term-damage = dano

count-successes =
    { $count ->
        [1] { $count } sucesso
        [-1] { $count } sucesso
       *[other] { $count } sucessos
    }
count-net-successes =
    { $count ->
        [1] { $count } sucesso líquido
        [-1] { $count } sucesso líquido
       *[other] { $count } sucessos líquidos
    }
count-hits =
    { $count ->
        [1] { $count } acerto
       *[other] { $count } acertos
    }
count-wounds =
    { $count ->
        [1] { $count } ferimento
       *[other] { $count } ferimentos
    }
count-damage = { $count } de dano
count-to-hit = { $count } no ataque
count-degrees-of-success =
    { $count ->
        [1] { $count } grau de sucesso
       *[other] { $count } graus de sucesso
    }
count-degrees-of-failure =
    { $count ->
        [1] { $count } grau de falha
       *[other] { $count } graus de falha
    }
unit-successes = sucessos
unit-net-successes = sucessos líquidos
unit-hits = acertos
