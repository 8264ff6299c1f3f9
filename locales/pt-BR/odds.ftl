### /odds, /stats and /simulate.
### Model-translated.

chance-below = abaixo de 3 em { $trials }
chance-above = acima de { $chance }
chance-less-than = menos de { $chance }
range-only = só { $total }
range-from = { $from } ou mais
range-to = { $to } ou menos
range-unlimited = sem limite
range-seen = { $range } nas amostras
odds-simulated = Grande demais para o cálculo exato, então simulei com { $trials } amostras. A margem de erro de cada chance é de { $margin } p.p., com 95% de confiança.
odds-one-repeat = Em uma rolagem repetida, os números valem para uma só repetição.

odds-at-least-once =
    { $tries ->
        [1] Pelo menos uma vez em { $tries } tentativa: { $chance }
       *[other] Pelo menos uma vez em { $tries } tentativas: { $chance }
    }
odds-fraction = exatamente { $fraction }
odds-test-passes = passa no teste
odds-shown-mean = { $name }: média **{ $mean }**
odds-shown-any = pelo menos um { $chance }
odds-brief-range = faixa: { $range }
odds-constant = O total é sempre **{ $total }**
odds-mean-of = Média de { $unit } **{ $mean }**
odds-mean = Média **{ $mean }**
odds-median = mediana { $median }
odds-range = Faixa: { $range }
odds-deviation = desvio padrão { $deviation }
odds-impossible = nenhuma rolagem passa
odds-certain = toda rolagem passa
odds-fails = falha { $often }
odds-flat = todos os totais têm a mesma chance
odds-either = { $first } ou { $second }
odds-many-modes = { $count } totais empatam como mais prováveis
odds-most-likely = mais provável { $totals }

odds-brief-mean = média { $mean }
odds-beats = { $winner } vence { $loser } **{ $chance }**
odds-tie = empate { $chance }
odds-beats-each = **{ $winner }** vence { $losers }
odds-in-tries =
    { $tries ->
        [1] ({ $chance } em { $tries } tentativa)
       *[other] ({ $chance } em { $tries } tentativas)
    }

button-chances = Chances
button-outcomes = Resultados
button-exactly = Exato
button-at-least = No mínimo
button-at-most = No máximo
button-table = Tabela
button-roll-it = Rolar
odds-nothing-to-try = `tries` precisa de um teste, como `1d6 = 6` ou `1d20+5 >= 15`, ou da rolagem de um jogo.

leads-throughout = { $name } lidera **em toda a faixa**
leads-at = { $name } lidera **em { $values }**
leads-shared-throughout = empate na liderança **em toda a faixa**
leads-shared-at = empate na liderança **em { $values }**
measure-tries =
    { $tries ->
        [1] Sucesso em { $tries } tentativa
       *[other] Sucesso em { $tries } tentativas
    }
measure-total = Total médio
measure-unit = Média de { $unit }
measure-counts = Contagem média
measure-count = Contagem média de { $symbol }
range-nothing-to-try = Com uma faixa, `tries` precisa de um teste em cada rolagem, como `1d20+5 >= 10..20`.
measure-over = { $measure } na faixa { $range }
measure-leads = { $caption }:
range-estimate = ~ indica uma estimativa. Com uma faixa menor, sobra mais tempo para cada valor.
button-chance = Chance
button-mean = Média

table-totals =
    { $count ->
        [1] { $count } total
       *[other] { $count } totais
    }
table-grouped = São totais demais para um arquivo, então cada linha cobre uma faixa deles. As chances vão de 0 a 1.
table-file = No arquivo, as chances vão de 0 a 1.
table-cut = Os totais mais raros ficaram de fora. Juntos, têm chance menor que 1e-30, e os valores abaixo de 1e-18 são aproximados.
table-total = Total
table-exactly = Exato
table-at-least = Ou mais
table-at-most = Ou menos

stats-no-dice = Informe `dice`, como `2d6+3`, ou então `sides` e `rolls` juntos.
stats-dice-twice = Informe `dice`, ou então `sides` e `rolls`, mas não as duas coisas.
stats-simulated = Grande demais para o cálculo exato, então simulei alguns números com { $trials } amostras.
stats-of-test = Em um teste, os números são os do lado esquerdo. `/odds` dá a chance de passar.
stats-mean = Média { $mean }
stats-variance = Variância { $variance }
stats-deviation = Desvio padrão **{ $deviation }**
stats-brief-variance = variância { $variance }
stats-one-die = Um { $die }: média { $mean } · variância { $variance }
stats-mean-formula = Média = dados × (lados + 1) / 2 = { $worked }
stats-variance-formula = Variância = dados × (lados² - 1) / 12 = { $worked }

simulation-few-charts = Só as primeiras { $count } rolagens têm gráfico.
simulation-not-logged = É uma simulação: estas rolagens não entram no histórico.
simulation-trials =
    { $count ->
        [1] { $count } amostra
       *[other] { $count } amostras
    }
simulation-average = Média **{ $average }** (esperado: { $expected }) · total geral **{ $sum }**
simulation-outcome = **{ $seen }** × { $name }: { $share } (esperado: { $expected })
simulation-estimated = Calcular as chances exatas seria pesado demais, então o esperado vem de outras { $trials } amostras.
simulation-symbol = { $symbol } em { $name }
simulation-title =
    { $count ->
        [1] { $count } amostra de { $name }
       *[other] { $count } amostras de { $name }
    }
simulation-twice = O esperado também foi simulado.
simulation-all = Amostras de { $dice }
simulation-first = As primeiras { $count } amostras de { $dice }
