### The log: history, game sessions, campaigns, exports and erasing.
### Model-translated.

button-newer = Mais recentes
button-older = Mais antigas
history-none-so-far = Nenhuma rolagem { $filters } até aqui.
history-goes-on = A busca continua na próxima página.
history-erased = O histórico não tem mais rolagens tão antigas.
history-none = Nenhuma rolagem pública { $filters }.
history-none-yet = Ainda não há rolagens públicas { $filters }.
history-heading = **Rolagens** { $filters }
history-verdict =
    { $whole ->
        [campaign] Campanha inteira: { $verdict }
       *[channel] Canal inteiro: { $verdict }
    }
filter-die = com `d{ $sides }`
filter-roll = de `{ $dice }`
filter-label = com o rótulo “{ $label }”
filter-text = contendo “{ $text }”
filter-player = de { $player }
filter-session = na sessão { $session }
filter-campaign = na campanha “{ $name }”
filter-channel = neste canal
filter-since = desde { $time }
filter-until = até { $time }
history-follow-up = { $number } a partir de { $parent }
history-faces-chart =
    { $count ->
        [1] { $die }: { $count } lance
       *[other] { $die }: { $count } lances
    }
history-simulated = As contagens esperadas são simuladas.
history-latest = No máximo as últimas { $count } rolagens.
history-bad-date = Não entendi “{ $typed }” como data em `{ $option }`. Escreva um dia como `2026-12-22`, `ontem` (`yesterday`) ou `terça` (`tuesday`), um horário como `2026-12-22 18:30`, ou há quanto tempo, como `90min`, `12h`, `7d` ou `2w`. Dias e horários são em UTC.
history-needs-permission = Para ler o histórico deste canal, é preciso ter a permissão “Ver histórico de mensagens”.
history-one-at-a-time = O histórico mostra um tipo de rolagem por vez. Indique um dado, como `d20`, ou uma rolagem, como `2d6`.
history-backwards = `since` vem depois de `until`, então nenhuma rolagem se encaixa. Inverta os dois.
history-expired = Estas páginas são antigas demais para folhear. Use `/history` de novo.
history-days = hoje/hj, ontem, segunda-feira/segunda feira/segunda/seg, terça-feira/terca-feira/terça feira/terca feira/terça/terca/ter, quarta-feira/quarta feira/quarta/qua, quinta-feira/quinta feira/quinta/qui, sexta-feira/sexta feira/sexta/sex, sábado/sabado/sáb/sab, domingo/dom

session-rare-high = Alta rara
session-rare-low = Baixa rara
session-rare-roll = **{ $title }** { $number } { $player }: { $total } em `{ $dice }`
session-choice =
    { $count ->
        [1] ({ $count } rolagem)
       *[other] ({ $count } rolagens)
    }
session-open-choice =
    { $count ->
        [1] ({ $count } rolagem, aberta)
       *[other] ({ $count } rolagens, aberta)
    }
session-not-covered = Fora da prova: fui restaurado de um backup, então alguém pode conhecer a semente desta sessão. Use `/session end` e depois inicie outra.
session-started = A sessão { $session } começou
session-gm-is = { $gm } está mestrando e pode ver as rolagens `gm` e `blind`.
session-commitment-follows = As rolagens públicas agora vêm de uma semente secreta. Este é o meu compromisso com ela:
session-seed-later = `/session end` mostra a semente, para que qualquer pessoa possa verificar as rolagens.
session-proof-too-large = A prova é grande demais para o Discord. Quem me hospeda pode gerá-la com `{ $command }`.
session-how-to-check = Para verificar todas as rolagens, salve o arquivo e envie-o em `/verify`, ou execute `{ $command }`.
session-how-to-check-pieces = Para verificar todas as rolagens, salve as { $total } partes da prova e execute `{ $command }`.
session-proof-piece = Prova, parte { $number } de { $total }
session-recap-later = Para ver o resumo e o arquivo de prova, use `{ $command }`.
session-commitment = Compromisso: `{ $hash }`
session-latest-head = Último selo: `{ $hash }`
session-none-yet = Este canal ainda não teve sessões. Inicie uma com `/session start`.
session-listed-gm = mestre: { $gm }
session-listed-open = aberta
session-older = As mais antigas não aparecem na lista.
session-list-tip = `/session list name:` mostra o resumo e a prova de qualquer uma.
session-rolls =
    { $count ->
        [1] { $count } rolagem pública
       *[other] { $count } rolagens públicas
    }
session-rolls-and-hidden =
    { $count ->
        [1] { $count } rolagem pública
       *[other] { $count } rolagens públicas
    } e { $hidden ->
        [1] { $hidden } oculta
       *[other] { $hidden } ocultas
    }
session-ended = A sessão { $session } terminou
session-is-open = A sessão { $session } está aberta
session-ended-summary = { $rolls } em { $duration }.
session-ended-summary-with-gm = { $rolls } em { $duration }, com { $gm } mestrando.
session-open-summary = { $rolls } desde { $time }.
session-open-summary-with-gm = { $rolls } desde { $time }, com { $gm } mestrando.
session-seed = Semente: `{ $hash }`
session-last-head =
    { $count ->
        [1] Selo após { $count } registro: `{ $hash }`
       *[other] Selo após { $count } registros: `{ $hash }`
    }
duration-moment = menos de um minuto
duration-minutes =
    { $count ->
        [1] { $count } minuto
       *[other] { $count } minutos
    }
duration-hours = { $hours } h { $minutes } min
duration-days =
    { $count ->
        [1] { $count } dia
       *[other] { $count } dias
    }
session-erased-gm = o mestre
session-already-open = A sessão { $session } ainda está aberta. Ela termina quando { $gm } ou quem gerencia o servidor usar `/session end`.
session-needs-role = Aqui, só { $role } e quem gerencia o servidor podem mestrar sessões.
session-not-theirs = Só { $gm } ou quem gerencia o servidor pode encerrar a sessão { $session }.
session-unknown = Este canal não tem nenhuma sessão chamada “{ $name }”. Veja `/session list`.
session-no-proof-yet = A sessão { $session } ainda está aberta, então a semente continua secreta.
session-cannot-announce = Ninguém mais veria a sessão começar, porque você não tem a permissão “Usar aplicativos externos” aqui. Peça a alguém que tenha, ou me adicione ao servidor.
session-none-open = Não há sessão aberta neste canal.

campaign-earlier = As rolagens anteriores daqui ficam em um histórico à parte: `/history earlier:True`.
campaign-started = A campanha “{ $name }” começou
campaign-started-effect = As rolagens públicas de { $channel } e dos seus tópicos públicos agora vão para um só histórico e ficarão visíveis em toda a campanha, em cada canal que entrar nela.
campaign-started-tip = `/campaign join` inclui outro canal ou um tópico privado.
campaign-joined = Este canal entrou na campanha “{ $name }”
campaign-joined-effect = De agora em diante, as rolagens públicas daqui e dos tópicos públicos que houver ficarão visíveis em toda a campanha, em cada canal que entrar nela.
campaign-joined-reading = Todo o histórico da campanha pode ser lido aqui.
campaign-left = Este canal saiu da campanha “{ $name }”
campaign-left-effect = Ele voltou a ter seu próprio histórico. O que foi rolado na campanha continua lá.
campaign-ended = A campanha “{ $name }” terminou
campaign-ended-effect = O histórico dela fica com { $channel }. Todos os outros canais e tópicos voltam a ter o seu próprio.
campaign-start-effect = { $channel } já tem um histórico. Ele passa a ser o da campanha, então suas rolagens e sessões ficarão visíveis em toda a campanha, em cada canal que entrar nela.
campaign-start-question = Iniciar a campanha “{ $name }”?
campaign-end-effect = Nada é apagado, mas depois o histórico completo só poderá ser lido em { $channel }. Se for um fórum, use `/export` antes.
campaign-end-question = Encerrar a campanha “{ $name }” em todos os canais dela?
campaign-starter = iniciada por { $user }
campaign-here = **Aqui: **{ $campaign }
campaign-channels = { $channels }, com seus tópicos públicos
campaign-elsewhere = Em outros canais deste servidor
campaign-older = `/campaign join` sugere as mais antigas enquanto você digita.
campaign-who-sees = Uma campanha de outros canais aparece na lista para quem a iniciou e para quem gerencia o servidor.
campaign-bad-name = O nome de uma campanha tem de 1 a { $most } caracteres.
campaign-name-taken = Este servidor já tem uma campanha chamada “{ $name }”. Escolha outro nome, ou use `/campaign join`.
campaign-unknown = Este servidor não tem nenhuma campanha chamada “{ $name }”. Veja `/campaign list`.
campaign-in-this-one = Este canal já está na campanha “{ $name }”. Use `/campaign leave` antes.
campaign-in-one = Este canal já está em uma campanha. Use `/campaign leave` antes.
campaign-needs-role = Para iniciar uma campanha, é preciso ter a permissão “Gerenciar servidor” ou o cargo { $role }.
campaign-needs-permission = Para iniciar uma campanha, é preciso ter a permissão “Gerenciar servidor” ou o cargo definido em `/settings gm_role`.
campaign-not-theirs = Só { $starter } ou quem gerencia o servidor pode mudar os canais dessa campanha.
campaign-managers-only = Só quem gerencia o servidor pode mudar os canais dessa campanha.
campaign-confirmed = Confirmado.
campaign-cancelled = Nada foi alterado.
campaign-question-gone = Essa pergunta não vale mais. Use `/campaign` de novo.
campaign-in-none = Este canal não está em nenhuma campanha. `/campaign start` inicia uma.
campaign-parent-in-one = O canal deste tópico já está em uma campanha. `/campaign join` inclui o tópico em uma.
campaign-session-open = Há uma sessão aberta aqui. Use `/session end` antes.
campaign-cannot-announce = Mudanças em uma campanha são anunciadas no canal, e aqui só consigo responder a você em particular. Você precisa da permissão “Usar aplicativos externos”.

export-one = **1 rolagem**, número { $first }
export-several =
    { $count ->
        [1] **{ $count } rolagem**, números { $first } a { $last }
       *[other] **{ $count } rolagens**, números { $first } a { $last }
    }
export-part = { $rolls } (arquivo { $number } de { $total })
export-plain = Só rolagens públicas. Horários em UTC.
export-compressed = Compactado para caber: descompacte antes de abrir. Horários em UTC.
export-goes-on = O histórico continua, mas não cabe mais nada em uma só resposta.
button-rest = Baixar o resto
export-page = Aqui está o histórico em uma única página. Abra no navegador ou coloque em qualquer site.
export-page-names = Ela mostra os nomes e os rótulos de quem jogou, então consulte o grupo antes de publicar.
export-empty-session = Essa sessão não tem rolagens públicas para exportar.
export-empty = Este canal não tem rolagens públicas para exportar.

forget-final = Não dá para desfazer.
forget-me = Apagar suas informações em todo lugar?
forget-me-effect = Isto apaga suas rolagens, sorte, sequências, nomes de exibição, personagens e macros pessoais em todos os servidores e conversas.
forget-me-note = As contagens de faces ficam, sem o seu nome, para que nenhum veredito de honestidade mude. As mensagens já publicadas no Discord também ficam.
forget-channel = Apagar o histórico deste canal?
forget-channel-effect = Isto apaga as rolagens, as sessões e as contagens de honestidade de todo mundo aqui, e o canal será avisado de que foi você.
forget-keep-a-copy = Para guardar uma cópia, use `/export` antes. As mensagens já publicadas no Discord ficam.
forget-part = Apagar o que foi rolado neste canal?
forget-part-effect = Isto apaga as rolagens que todo mundo fez aqui, inclusive do histórico da campanha, e o canal será avisado de que foi você.
forget-part-note = A campanha mantém as rolagens dos outros canais e tópicos, as sessões e as contagens de honestidade.
forget-campaign = Apagar esta campanha?
forget-campaign-effect = Isto apaga as rolagens, as sessões e as contagens de honestidade de todos os canais dela, e a encerra. Este canal será avisado de que foi você.
erased-me =
    Suas informações foram apagadas: { $rolls ->
        [1] { $rolls } rolagem
       *[other] { $rolls } rolagens
    } e { $macros ->
        [1] { $macros } macro
       *[other] { $macros } macros
    }.
erased-channel = O histórico deste canal foi apagado.
erased-channel-by =
    { $count ->
        [1] { $manager } apagou o histórico deste canal, que tinha { $count } rolagem.
       *[other] { $manager } apagou o histórico deste canal, que tinha { $count } rolagens.
    }
erased-channel-note = A numeração das rolagens e as contagens de honestidade recomeçam.
erased-part = As rolagens deste canal foram apagadas.
erased-part-by =
    { $count ->
        [1] { $manager } apagou o que foi rolado neste canal: { $count } rolagem.
       *[other] { $manager } apagou o que foi rolado neste canal: { $count } rolagens.
    }
erased-part-note = A campanha continua, com a mesma numeração e as mesmas contagens de honestidade.
erased-campaign = A campanha foi apagada.
erased-campaign-by =
    { $count ->
        [1] { $manager } apagou esta campanha e o histórico dela, que tinha { $count } rolagem.
       *[other] { $manager } apagou esta campanha e o histórico dela, que tinha { $count } rolagens.
    }
erased-campaign-note = Cada canal e tópico dela volta a ter seu próprio histórico.
forget-interrupted = O banco de dados parou de responder, então podem ter sobrado informações. Use `/forget` de novo daqui a pouco para terminar.
forget-managers-only = Para apagar o histórico de um canal, é preciso ter a permissão “Gerenciar servidor”. `/forget scope:me` apaga as suas próprias informações.
forget-session-open = O histórico deste canal não pode ser apagado durante uma sessão. Use `/session end` antes.
forget-not-yours = Esse botão não é para você aqui. Use o seu próprio `/forget`.
forget-cancelled = Nada foi apagado.
forget-cannot-announce = Quando um histórico é apagado, isso é anunciado no canal, e aqui só consigo responder a você em particular. Você precisa da permissão “Usar aplicativos externos”.
