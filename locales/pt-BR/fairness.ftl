### /fairness and /verify.
### Model-translated.

verdict-table-odds = Dados honestos chegam a este ponto em no máximo 1 mesa a cada { $one_in }, não importa quantas vezes você confira.
verdict-die-odds = No máximo 1 dado honesto a cada { $one_in } chega a este ponto, não importa quantas vezes você confira.
verdict-no-dice-meaning = Eu testo todo dado público de 2 a 100 lados, e nenhum foi rolado aqui.
verdict-keep-rolling = Continue rolando.
verdict-table-suspect = Principalmente o { $die }: { $bias }.
verdict-die-suspect = O que chama a atenção: { $bias }.
verdict-brief-suspect = **{ $verdict }**, principalmente o { $die }: { $bias }.
verdict-brief = **{ $verdict }**.
verdict-no-dice = Ainda não há dados para testar
verdict-table-no-sign =
    { $count ->
        [1] Nenhum sinal de vício em { $count } dado
       *[other] Nenhum sinal de vício em { $count } dados
    }
verdict-die-no-sign =
    { $count ->
        [1] Nenhum sinal de vício em { $count } rolagem
       *[other] Nenhum sinal de vício em { $count } rolagens
    }
verdict-table-unusual =
    { $count ->
        [1] Algo incomum em { $count } dado
       *[other] Algo incomum em { $count } dados
    }
verdict-die-unusual =
    { $count ->
        [1] Algo incomum em { $count } rolagem
       *[other] Algo incomum em { $count } rolagens
    }
verdict-table-evidence =
    { $count ->
        [1] Evidência de vício em { $count } dado
       *[other] Evidência de vício em { $count } dados
    }
verdict-die-evidence =
    { $count ->
        [1] Evidência de vício em { $count } rolagem
       *[other] Evidência de vício em { $count } rolagens
    }
verdict-too-few = Para flagrar um { $die } que dá { $face } com o dobro da frequência normal, preciso de cerca de { $need } lances de { $die }. Você tem { $have }: faltam cerca de { $more }.
verdict-enough = Cerca de { $need } lances de { $die } costumam desmascarar um { $die } que dá { $face } com o dobro da frequência normal, e você tem { $have }. Um vício mais sutil exige mais.
bias-face =
    { $count ->
        [1] o { $face } saiu { $times } em { $count } lance, e o esperado era cerca de { $expected }
       *[other] o { $face } saiu { $times } em { $count } lances, e o esperado era cerca de { $expected }
    }
bias-lean =
    { $count ->
        [1] a média de { $count } lance é { $mean }, e o esperado era { $expected }
       *[other] a média de { $count } lances é { $mean }, e o esperado era { $expected }
    }

fairness-player-in-session = { $player } na sessão { $session }
fairness-session = a sessão { $session }
fairness-empty-part =
    { $whole ->
        [campaign] O veredito é sempre da campanha inteira. Abaixo, só { $part }: nenhum dado para mostrar.
       *[channel] O veredito é sempre do canal inteiro. Abaixo, só { $part }: nenhum dado para mostrar.
    }
fairness-part =
    { $whole ->
        [campaign] O veredito é sempre da campanha inteira. Abaixo, só { $part }:
       *[channel] O veredito é sempre do canal inteiro. Abaixo, só { $part }:
    }
fairness-small-print = Todo dado público conta, até os descartados e rerrolados. Sorte não prova nada.
fairness-die = Dado
fairness-drawn = Lances
fairness-average = Média
fairness-par = Esper.
fairness-to-go = Faltam
fairness-more-sizes =
    { $count ->
        [1] E mais { $count } tipo de dado com menos lances.
       *[other] E mais { $count } tipos de dado com menos lances.
    }
fairness-naturals =
    { $count ->
        [1] Em { $count } lance de d20, o 20 saiu { $twenties } e o 1 saiu { $ones }. O esperado é cerca de { $expected } de cada.
       *[other] Em { $count } lances de d20, o 20 saiu { $twenties } e o 1 saiu { $ones }. O esperado é cerca de { $expected } de cada.
    }

luck-heading = **Sorte** (quão alto cada pessoa rolou; o esperado é 50%)
luck-player =
    { $count ->
        [1] { $player } { $luck } em { $count } rolagem
       *[other] { $player } { $luck } em { $count } rolagens
    }
luck-more-players =
    { $count ->
        [1] E mais { $count } pessoa com menos rolagens.
       *[other] E mais { $count } pessoas com menos rolagens.
    }
luck-low = { $player } rolou baixo. Dados honestos rolam tão baixo assim { $often }.
luck-high = { $player } rolou alto. Dados honestos rolam tão alto assim { $often }.
luck-lowest = { $player } foi quem rolou mais baixo. Em uma mesa de { $players } com dados honestos, alguém rola tão baixo assim { $often }.
luck-highest = { $player } foi quem rolou mais alto. Em uma mesa de { $players } com dados honestos, alguém rola tão alto assim { $often }.
luck-run-at-table = { $player } tirou { $face } em { $length } lances seguidos. Em { $draws } lances de d20, isso acontece { $often }; com alguém desta mesa, { $to_anyone }.
luck-run = { $player } tirou { $face } em { $length } lances seguidos. Em { $draws } lances de d20, isso acontece { $often }.
often-always = quase sempre
often-mostly = na maioria das vezes
often-less-than = menos de 1 vez a cada { $tries }
often-about = cerca de 1 vez a cada { $tries }

sheet-average = A média é { $mean }, e o esperado é { $par }.
sheet-read =
    { $count ->
        [1] Li { $count } face.
       *[other] Li { $count } faces.
    }
sheet-read-column =
    { $count ->
        [1] Li { $count } face da coluna { $columns }.
       *[other] Li { $count } faces da coluna { $columns }.
    }
sheet-read-columns =
    { $count ->
        [1] Li { $count } face das colunas { $columns }.
       *[other] Li { $count } faces das colunas { $columns }.
    }
sheet-skipped =
    { $count ->
        [1] Pulei a linha { $lines }.
       *[other] Pulei as linhas { $lines }.
    }
sheet-unsure = Há um número para cada lado. Se eles dizem quantas vezes cada face saiu, acrescente `{ $counts }`.
sheet-tally = Li os números como quantas vezes cada face saiu.
sheet-tens-die = Todos os números são múltiplos de dez, então li como um dado de dezenas: um d10.
sheet-one-size = Li só as linhas de { $die }, conforme a coluna { $heading }.
sheet-choose = Informe números ou títulos em `{ $column }`, separados por vírgula se forem vários.
sheet-not-text =
    { $kind ->
        [workbook] Isto parece ser uma planilha ou um arquivo compactado, e não texto simples. Salve como CSV e tente de novo.
        [pdf] Isto parece ser um PDF, e não texto simples. Salve como CSV e tente de novo.
        [picture] Isto parece ser uma imagem, e não texto simples. Salve como CSV e tente de novo.
       *[binary] Isto parece ser um arquivo binário, e não texto simples. Salve como CSV e tente de novo.
    }
sheet-no-faces = Não achei nenhuma face. Liste-as assim: 17 3 20, ou uma por linha.
sheet-not-a-face = A linha { $line } tem “{ $text }”, mas as faces de um { $die } vão de 1 a { $sides }.
sheet-not-a-tally = A contagem de um { $die } tem { $sides } números inteiros, ou linhas com uma face e quantas vezes ela saiu. Escreva 1.200 como 1200.
sheet-unclosed-quote = A linha { $line } abre aspas e não fecha.
sheet-like-a-tally = Isto parece uma contagem. Se os números dizem quantas vezes cada face saiu, acrescente `{ $counts }`.
sheet-tally-or-faces = Isto parece uma contagem. Se os números dizem quantas vezes cada face saiu, acrescente `{ $counts }`; se são as próprias faces, `{ $faces }`.
sheet-doubtful-column = Só esta coluna poderia ter as faces, e talvez ela seja outra coisa: { $columns }.
sheet-which-column = Qual coluna tem as faces? { $columns }.
sheet-no-column = Nenhuma coluna tem as faces de um { $die }.
sheet-no-such-column = Não achei essa coluna entre as que têm faces. Estas podem servir: { $columns }.
sheet-no-such-rows = Nenhuma das linhas pedidas tem um { $die }. Escolha as linhas por um título e uma célula, como em `{ $rows }`.
sheet-zero = Escreva o zero dele como { $sides }.
sheet-from-zero = Os números parecem começar em 0, então some 1 a cada um.
sheet-too-high = Os números chegam a { $highest }, então podem ser totais, contagens ou de outro dado.
sheet-bad-size = `die` precisa ter de 2 a 100 lados. Escreva assim: `d20` ou `20`.
sheet-incomplete = Para testar um dado seu, informe `die` e mais `faces` ou `file` (só um dos dois), sem `player` nem `session`, como em `/fairness die:d20 faces:17 3 20`. Para um dado do histórico deste canal, use `/history dice:d20`.

verify-another-host = Um bot poderia mentir sobre as próprias provas. É mais seguro verificar em um Oddsmith hospedado por outra pessoa, ou na linha de comando do seu computador.
verify-both-agree = Ela bate com o compromisso e os selos que você informou.
verify-commitment-agrees = O compromisso é o que você informou. Compare também o selo com o do Discord.
verify-heads-agree = Ela passa pelos selos que você informou. Compare também o compromisso com o do Discord.
verify-compare = Compare o compromisso e o selo com os publicados no Discord.
verify-holds =
    { $count ->
        [1] A prova confere: { $count } registro verificado
       *[other] A prova confere: { $count } registros verificados
    }
verify-withheld =
    { $count ->
        [1] Omitido após ser apagado ou expirar, e não verificado: { $count } registro.
       *[other] Omitidos após serem apagados ou expirarem, e não verificados: { $count } registros.
    }
verify-record = Um registro contém tudo o que um comando ou botão rolou.
verify-channel = Canal       { $id }
verify-commitment = Compromisso { $hash }
verify-head = Selo        { $hash }
verify-fails = A prova não confere
verify-unreadable = Não consigo ler esse arquivo (motivo em inglês): { $english }.
verify-which-file = Anexe o arquivo que `/session end` publicou. Uma prova em várias partes precisa de `oddsmith verify`.
verify-bad-hash = “{ $typed }” não é um compromisso nem um selo. Cole de 8 a 64 dos dígitos hexadecimais dele.
fault-seed = A semente e o canal não geram o compromisso, então nenhuma rolagem foi verificada.
fault-missing-last = Falta a rolagem { $roll } no final.
fault-missing = Falta a rolagem { $roll }: ela vinha antes da que agora é a rolagem { $other }.
fault-head = As rolagens não levam ao selo declarado: uma delas foi removida, acrescentada ou alterada, ou então o selo foi. Nada neste arquivo indica qual é o caso.
fault-other-commitment = O compromisso do arquivo não é o que você informou.
fault-other-chain = A cadeia do arquivo nunca passa pelo selo { $head }.
fault-draw = { $face } em um { $die }
fault-no-draw = nada
fault-text = Não dá para reproduzir a rolagem { $roll }. { $english }
fault-wrong-draw = No lance { $number } da rolagem { $roll }, o arquivo e a semente divergem. Arquivo: { $listed }. Semente: { $drawn }.
fault-total = O total da rolagem { $roll } está errado: os dados dela dão { $total }.
fault-held = A rolagem { $roll } mantém dados que quem rolou não tinha da rolagem { $other }.
fault-repeats = A rolagem { $roll } repete a rolagem { $other }.
fault-misplaced = A rolagem { $roll } está no lugar da rolagem { $other }.
fault-added = A rolagem { $roll } não está na cadeia: ela foi acrescentada.
fault-changed = A rolagem { $roll } não é o que a cadeia registrou: o usuário, ou outro detalhe, foi alterado.
fault-withheld-roll = { $position } (omitida)
verify-too-much = Essa prova é mais do que consigo verificar aqui, então ainda não foi aprovada nem reprovada. Em um computador, `oddsmith verify` dá conta de qualquer uma.
