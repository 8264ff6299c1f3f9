### /help.
### Model-translated.

help-start-title = O Oddsmith rola o que você quer dizer e sabe as chances
help-start =
    `/roll d20+5 stealth` rola, com um rótulo
    `/roll adv+5 vs 15` rola com vantagem contra 15
    `/roll d20+5 furtividade com vantagem cd 15` faz o mesmo, em português e com rótulo
    `/roll attack+7 vs 15 dmg 2d6+4` é um dos muitos jogos de `/help systems`
    `/roll last+1d4` soma à sua última rolagem. O botão Alterar dela rerrola dados
    `/group d20+init` lista a rolagem de todo mundo, da maior para a menor
    `/odds 2d6 >=10` dá a chance exata
    `/history` mostra as rolagens deste canal
    `/fairness` confere se os dados parecem viciados
    Se eu ficar em dúvida sobre o que você quis dizer, pergunto em particular e não rolo nada.
help-notation-title = Dados e contas
help-notation =
    `2d6+1d4-1` soma e subtrai
    `d%` é um `d100`
    `4dF` rola dados de Fate
    `2d{"{"}1,1,2,3{"}"}` tem as faces que você escolher
    `(1d4)d6` rola quantos dados rolar
    `d20+5 adv` tem vantagem; `dis` dá desvantagem
    `8d6/2` arredonda para baixo; `ceil(8d6/2)`, para cima
    `max(1,1d4-2)` fica com o maior; há também `min` e `abs`
    `if(d20+7>=15,2d6,0)` só rola o dano se acertar
    `d20+7; 2d6+4` faz duas rolagens
    `6x4d6dl1` repete uma rolagem seis vezes
    `2d6[fire]+1d4[cold]` dá um subtotal para cada tag
help-words-title = Rótulos e palavras de regra
help-words =
    `stealth d20+5` tem um rótulo, que também pode vir depois dos dados
    `d20+3 Mira, d20+1 Thorin` faz duas rolagens
    `d20+5 # drop lowest` tem um rótulo que pode dizer qualquer coisa
    Algumas palavras eu aplico direto: { $obeyed }
    Em português também: `vantagem`, `desvantagem`, `cd 15`, `ca 15`, `dt 15`, `contra 15`
    Para outras, sugiro a notação e não rolo nada: { $suggested }
    Estas ficam como rótulo, com uma nota sobre como aplicá-las: { $noted }
help-modifiers-title = Manter, rerrolar e explodir
help-modifiers =
    `4d6kh3` mantém os 3 maiores; `kl`, os menores; `km`, os do meio
    `4d6dl1` descarta o menor; `dh`, o maior
    `2d6ro<=2` rerrola uma vez os 1 e os 2
    `4d6rr1` rerrola os 1 até não sobrar nenhum
    `3d6!` acrescenta um dado para cada 6; `!>=5`, para cada 5 ou 6
    `2d6!!kh1` soma as rolagens extras no mesmo dado
    `3d6!p` tira 1 de cada dado extra
    `3d6!o` explode só uma vez
    `8d6min2` faz cada dado valer no mínimo 2; há também `max`
    `{"{"}d8!!,d6!!{"}"}kh1` mantém o melhor entre dados diferentes
    Na resposta, dados descartados e rerrolados aparecem riscados, 6! explodiu e ↳3 é um dado extra.
help-tests-title = Testes e contagem
help-tests =
    `2d6 >=10` testa o total
    `d20+5 vs 15` também, assim como `dc 15`
    `d20+5 > d20+3` é um teste resistido
    `6d10t8` conta os dados com 8 ou mais; `tl4`, com 4 ou menos
    `6d10t8f1` também desconta um para cada 1
    `6d10t7ds10` conta cada 10 duas vezes
    `6d10t8 >=3` testa a contagem
    `6d10>=8`, sem espaço, também conta dados. A resposta sempre diz qual dos dois eu fiz.
help-rules-title = Regras: dê nome a uma rolagem e use-a duas vezes
help-rules =
    `let a = d20, if(a = 20, crit(2d6+4), if(a+7 >= 15, 2d6+4, 0))` é um ataque com acerto crítico
    `attack+7 vs 15 dmg 2d6+4` é a mesma coisa, já pronta
    `let r = 2d6+1, when r >= 10: strong hit, when r >= 7: weak hit, else: miss` tem resultados com nome
    `let p = 5d6, show ones = count(p, 1), count(p, >=5)` mostra um segundo número
    `let a = d20, remark a = 1: fumble, a+5 >= 15` acrescenta uma observação
    `d20 >= 15 and d6 = 6` une testes; há também `or` e `not`
    `d{"{"}goblins, a cave troll, nothing{"}"}` é uma tabela aleatória
    `sr5 > sr4` compara os totais de jogos
    `/odds` entende qualquer regra, e `/macro save` salva a sua. As funções estão em `/help pools`.
help-pools-title = Funções para paradas de dados
help-pools =
    `count(6d6, >=5)` conta os dados que cumprem a condição
    `highest(2d6+d8, 2)` mantém os dois maiores; há também `lowest`
    `only(4d6, >1)` mantém os que cumprem a condição
    `highest(sets(5d6)) >= 3` pede uma trinca
    `matched(5d6)` mantém cada face que saiu duas vezes
    `run(5d6)` é a maior sequência
    `each(3d6, x: x/2)` altera cada dado
    `cancel(4d6, 2d6)` remove os dados iguais
    `versus(3d6, 2d6)` subtrai o maior do maior, e assim por diante
    `repeat(6, 4d6dl1)` é uma parada de seis rolagens
    `(2d6)!>=10` rola de novo enquanto o total cumprir a condição
    `pick(d3, d4, d6, 2d6)` rola um item de uma lista
    `count(3d{"{"}-, hit, hit+boon{"}"}, hit)` conta um símbolo em dados de palavras
    Usada como número, uma parada vale a soma dos seus dados.
help-commands-title = Comandos
help-commands =
    `/roll 2d20kh1+5` ou `/r`. A opção `visibility` oculta a rolagem
    `/group d20+init` uma lista em que todo mundo pode rolar
    `/odds 4d6dl1; 3d6` chances exatas, gráficos e comparações
    `/odds d20+7 vs 10..20` calcula para cada número de uma faixa. Una rolagens assim com `;` para ver onde cada uma lidera.
    `/stats 2d6` média e variância em frações
    `/simulate 3d6` muitas rolagens de treino, sempre fora do histórico
    `/history` o histórico deste canal, com gráfico
    `/fairness` evidências de vício, sorte e sequências
    `/session` uma sessão com rolagens verificáveis
    `/verify` verifica o arquivo de prova de uma sessão
    `/campaign` um só histórico para vários canais e tópicos
    `/macro` salva rolagens com um nome
    `/character` um personagem para rolar, com macros próprias
    `/export` o histórico em CSV, JSON ou página da web
    `/settings` cargo de mestre, dialeto, idioma e por quanto tempo guardar o histórico
    `/forget` apaga suas informações
help-change-title = Depois que os dados caem
help-change =
    O botão Alterar, abaixo da sua rolagem, rerrola os dados que você escolher, dá vantagem ou desvantagem a um `d20` ou soma algo a ela.
    `/roll last+1d8 inspiration` soma à sua última rolagem e reavalia o resultado
    `5yz` tem um botão Forçar, que mostra a chance de sucesso
    `/odds 5yz push` é a chance se você forçar sempre que falhar
    `let p = 4d6, count(p, 6), push for count(p, 6) >= 1: only(p, <6)` é a sua própria regra de forçar
    Cada alteração é uma nova rolagem no histórico. A primeira fica como estava.
help-group-title = Grupos e personagens
help-group =
    `/group dice:d20+init label:Initiative` deixa cada pessoa rolar uma vez
    `init` é a macro de cada pessoa. A quem não tiver, eu peço um número, e o botão Rolar com… aceita outros dados.
    `/group dice:d20+dex vs 14` também diz quem passou
    Quem pediu a rolagem pode adicionar `3x d20+2 goblin` e fechar a lista.
    `/character use name:Mira` rola com esse nome aqui, usando as macros de Mira
help-campaign-title = Um só histórico para vários tópicos
help-campaign =
    `/campaign start name:The Mines` compartilha o histórico deste canal com os tópicos públicos dele
    `/campaign join` inclui outro canal ou um tópico privado, dali em diante
    Uma campanha tem uma só numeração, um mestre, uma sessão, uma prova e um veredito de honestidade.
    `/history text:stealth since:tuesday` busca em rótulos, macros e personagens
    `/export format:html` gera uma página para publicar
help-macros-title = Rolagens salvas
help-macros =
    `/macro save name:sword dice:1d8+3` salva uma macro
    Depois, `sword` funciona em qualquer lugar que aceite dados, como se estivesse entre parênteses: `sword*2`, `sword >=7`.
    `/macro save name:move(m=0) dice:2d6+m` recebe um valor: `/roll move(2)`
    `/macro save name:loot` abre um formulário, para escrever uma regra de várias linhas ou colar uma tabela aleatória
    `/macro export` gera um arquivo para editar ou compartilhar, e `/macro import` o carrega
    Uma macro pode ter várias rolagens, um rótulo e outras macros.
    Com `scope:server`, quem gerencia o servidor ou tem o cargo de mestre salva uma para todo mundo. A sua macro tem prioridade sobre a do servidor.
help-hidden-title = Rolagens ocultas
help-hidden =
    Escolha a opção `visibility` de `/roll`:
    `private` é só para você e não deixa rastro no canal.
    `gm` é para você e o mestre.
    `blind` é às cegas, só para o mestre.
    Mestre é quem usou `/session start`, e pode revelar uma rolagem `gm` ou `blind`. Rolagens ocultas ficam fora do histórico.
help-fairness-title = O bot me odeia?
help-fairness =
    `/fairness` avalia todos os dados rolados aqui, com um método que continua válido não importa quantas vezes você confira
    `/fairness die:20 faces:3 17 20 8` testa um dado físico
    `/session start` firma meu compromisso com uma semente secreta. `/session end` a publica junto com um arquivo, com o qual qualquer pessoa pode verificar cada rolagem pública
help-dialects-title = Para quem vem de outro rolador de dados
help-dialects =
    Cada ferramenta entende `4d6r1`, `3d6e6`, `2d10>=8` e afins de um jeito, então eu pergunto o que você quer dizer.
    `/settings dialect:` faz com que, no servidor, eu leia isso como o Roll20, o Foundry, o Avrae ou o Dice Maiden, sem perguntar.
help-privacy-title = O que eu guardo
help-privacy =
    Guardo cada rolagem com seus dados, rótulo, horário e os IDs de usuário, canal e servidor, além de nomes de exibição, macros, personagens, campanhas, configurações e sessões. Não consigo ler mensagens.
    `/forget` apaga suas rolagens, nomes, personagens e macros em todo lugar

help-games-title = Sistemas de jogo
help-unknown = Não tenho página sobre isso.
help-topics = Assuntos de `/help`: { $topics }
help-games-tip = Use `/help` com o nome de um jogo para ver a sintaxe e a regra dele.
help-games-others = Também: { $games }.
help-which-game = Qual jogo?
help-which-game-tip = Para ver uma sintaxe e sua regra, tente `/help { $name }`.
help-see-also = Veja também { $examples }
help-spelling = Escreva `{ $spelling }`, como em `{ $example }`.
help-optional = `+M` e as partes entre colchetes são opcionais.
help-house-rule = Para criar uma regra da casa, altere isto e salve com `/macro save`:
