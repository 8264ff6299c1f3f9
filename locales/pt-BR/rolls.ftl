### Rolls, follow-ups, group rolls and hidden rolls.
### Model-translated.

roll-modifier = modificador { $amount }
roll-no-symbols = nada
roll-naturals =
    { $count ->
        [1] { $face } natural
       *[other] { $face } natural { $count } vezes
    }
roll-needs = { $dice }, precisa de { $totals }
roll-total = total: { $total }
roll-untagged = { $amount } sem tag
roll-passes = { $passes } de { $count } com sucesso
roll-sum = soma { $sum }

dice-against = { $dice } contra { $target }
dice-if-no = { $test }? Não: { $then }
dice-if-yes = { $test }? Sim: { $then }
dice-then = { $earlier } e depois { $last }
dice-values =
    { $count ->
        [1] { $count } valor de { $from } a { $to }
       *[other] { $count } valores de { $from } a { $to }
    }
dice-dropped =
    { $count ->
        [1] { $count } descartado
       *[other] { $count } descartados
    }
dice-rerolled =
    { $count ->
        [1] { $count } rerrolado
       *[other] { $count } rerrolados
    }
dice-exploded =
    { $count ->
        [1] { $count } explodiu
       *[other] { $count } explodiram
    }
dice-from-to =
    { $count ->
        [1] { $count } dado de { $from } a { $to }
       *[other] { $count } dados de { $from } a { $to }
    }

roll-top = nos { $share } mais altos
roll-bottom = nos { $share } mais baixos
button-roll-again = Rolar de novo
button-odds = Chances
roll-cannot-reach-gm = Nada foi rolado: aqui o Discord mostra minhas respostas só para você, então o mestre não poderia ver. Role com `visibility` em `private`, ou peça a permissão “Usar aplicativos externos”.
roll-unreadable = Não consigo ler essa rolagem no histórico. Avise quem hospeda o bot.
roll-not-yours = Essa rolagem está oculta para você, e os botões dela também.
roll-too-long = Longo demais para mostrar aqui. Está tudo no arquivo.
roll-proof = prova { $digits }

passing-at-least = { $number } ou mais
passing-at-most = { $number } ou menos
passing-exactly = exatamente { $number }
passing-all-but = qualquer valor exceto { $number }
note-counts = Isto conta os dados que deram { $faces }.
note-counts-not-tests = Isto conta os dados que deram { $faces }. Para testar o total, ponha um espaço antes de `{ $sign }`.
note-tests-not-counts = Isto testa o total. Para contar dados, escreva `{ $other }`.
note-triggers = Os dados explodem com { $faces }. Para testar o total, ponha um espaço antes de `{ $sign }`; para contar dados, escreva `!cs{ $sign }`.
note-tests-not-triggers = Nenhuma face dá { $faces }, então isto testa o total. Para escolher o que explode, indique uma face, como em `1d6!>=5`.
note-rerolls-once = Os dados que dão { $faces } são rerrolados uma vez.
note-rerolls = Os dados que dão { $faces } são rerrolados até isso não acontecer mais.
note-adds-to-game = Isto altera o total do jogo, não os dados nem o alvo, e não diz qual foi o resultado.
note-only-label = “{ $words }” é só um rótulo. Para aplicar, escreva `{ $other }`.
note-roll-and-keep = Isto é `{ $dice }`. Para rolar e manter d10, escreva `{ $other }`.
note-digit-dice = Isto é um único dado com esse número de lados. Para usar um d6 em cada dígito, escreva `{ $other }`.
note-multiplies = `x{ $times }` multiplica. Para rolar { $times } vezes, comece com `{ $times }x`.
note-only-number = Nenhum dado foi rolado. Para um dado, escreva `d{ $number }`; para um teste, `d20+{ $number }`.
note-no-dice = Nenhum dado foi rolado. Para rolar um, escreva algo como `d20`.
note-never-counts = Nenhuma face dá { $faces }, então nenhum dado é sucesso. Para testar o total, troque a contagem por um espaço e `{ $sign }`.
note-foregone-target =
    { $result ->
        [passes] Não há como falhar neste teste: o total é sempre { $faces }, e `{ $target }` vale { $value }. Para vários alvos, use `/odds` com uma faixa, como `10..20`.
       *[fails] Não há como passar neste teste: o total é sempre { $faces }, e `{ $target }` vale { $value }. Para vários alvos, use `/odds` com uma faixa, como `10..20`.
    }
note-foregone =
    { $result ->
        [passes] Não há como falhar neste teste: o total é sempre { $faces }.
       *[fails] Não há como passar neste teste: o total é sempre { $faces }.
    }
note-tested-alone = Cada rolagem é testada separadamente. Para testar a soma, escreva `{ $other }`.
note-signed-game = O sinal antes do jogo é uma conta, não vantagem, e não diz qual foi o resultado.
note-strict-test = Tirar exatamente o alvo falha neste teste. Para que passe, como no Roll20, escreva `{ $other }`.
note-precedence = Aqui, `*` e `/` vêm primeiro. Para calcular da esquerda para a direita, escreva `{ $other }`.
note-no-highlights = No Roll20, `cs` e `cf` só colorem os dados, então ficaram de fora. Para contar dados, escreva algo como `6d10t8`.
note-no-botches = As falhas críticas não são contadas. Para que cada uma anule um sucesso, escreva `f{ $face }`.
note-pushes = Em caso de falha, a rolagem é forçada sempre que a regra permite.
note-push-is-label = Isso é só um rótulo. Para forçar uma rolagem mantendo os dados, aperte o botão dela.
note-has-no-push = Esta rolagem não pode ser forçada, então isso é só um rótulo.
note-total-shown = Aqui, `nr` não oculta o total.
note-unrolled-label = Tudo depois de `#` ou `!` é rótulo e não foi rolado.

button-change = Alterar
button-push = Forçar
follow-hidden-roll = uma rolagem oculta
follow-reroll = Rerrolagem de { $roll }
follow-advantage = Vantagem em { $roll }
follow-disadvantage = Desvantagem em { $roll }
follow-addition = Somou a { $roll }
follow-push = Forçou { $roll }
follow-own-push = { $title } em { $roll }
follow-unknown = Continuação de { $roll }
follow-held = manteve { $dice }

menu-rolls = Rolagens { $from } a { $to }
menu-roll = Escolha uma rolagem
change-which = Qual rolagem você quer alterar?
change-numbered = Alterar { $roll }: { $result }
change-hidden = Alterar sua rolagem: { $result }
change-lowest = No menu só cabem os { $count } dados mais baixos.
button-advantage = Vantagem
button-disadvantage = Desvantagem
button-add = Adicionar…
menu-die-faces = { $earlier }, depois { $last }
menu-reroll-die = Rerrolar o dado
menu-reroll-dice = Rerrolar os dados que você escolher
form-addition-field = Dados ou um número, e o motivo
hint-addition = 1d4 bênção, ou -2 cobertura
form-addition = Somar à rolagem
change-done = Pronto, alterei. A nova rolagem está no canal.
change-only-the-roller = Só quem rolou pode alterar ou forçar a rolagem. Nada foi rolado.
change-blind = Uma rolagem às cegas não pode ser alterada, pois isso revelaria os dados. Nada foi rolado.
change-cannot-show = Nada foi rolado: quem viu essa rolagem não veria a alteração. Você precisa da permissão “Usar aplicativos externos”.
change-no-last-roll = Você não tem nenhuma rolagem neste canal à qual `last` possa somar.
change-keeps-visibility = Nada foi rolado: uma soma tem a mesma visibilidade da rolagem original. Omita `visibility`.
change-already-pushed = Essa rolagem já foi forçada, e só dá para forçar uma vez. Nada foi rolado.
change-panel-used = Essa alteração já foi feita. Para fazer outra, aperte Alterar abaixo da nova rolagem.
change-other-log = Essa rolagem está em outro histórico, de antes de este canal entrar em uma campanha ou sair dela. Nada foi rolado.

group-left-out = e mais { $count } com total menor em `/history`
button-roll = Rolar
button-roll-with = Rolar com…
button-close = Fechar
group-title = Rolagem em grupo
group-is-closed = fechada
group-unnamed = sem nome
form-group-missing = Troque “{ $word }” pelo seu número
form-group-dice = Seus dados
form-group-own = Rolar com seus próprios dados
form-group-named-field = Dados e um nome
form-group-named = Adicionar à lista
group-other-dice = O botão Rolar com… aceita outros dados.
group-already-rolled = Você já rolou nesta lista.
group-only-the-caller = Só { $caller }, que pediu esta rolagem, pode adicionar algo à lista ou fechá-la.
group-full = Nada foi rolado: a lista de uma rolagem em grupo tem no máximo { $most } rolagens.
group-one-roll-each = Na rolagem em grupo, cada pessoa rola uma vez, então não use `;` nem repetições.
group-always-public = Nada foi rolado: estes dados pedem uma rolagem privada, e a lista é pública.
group-closed = Esta rolagem em grupo está fechada. Nada foi rolado.
group-gone = Esta rolagem em grupo expirou ou foi apagada. Peça outra com `/group`.
group-not-listed = Ficou salvo, mas não consegui atualizar a lista. Ela se atualiza no próximo clique.
group-cannot-post = Ninguém mais veria a rolagem em grupo, porque aqui o Discord mostra minhas respostas só para você. Você precisa da permissão “Usar aplicativos externos”.

hidden-rolled-blind = Rolagem feita às cegas.
hidden-made = { $roller } fez uma rolagem oculta.
hidden-made-blind = { $roller } fez uma rolagem às cegas.
button-view = Ver
hidden-rolled = { $roller } rolou:
button-reveal = Revelar
hidden-revealed-own = { $gm } revelou a própria rolagem oculta:
hidden-revealed = { $gm } revelou uma rolagem oculta de { $roller }:
hidden-from-you = Esta rolagem é oculta.
hidden-not-the-gm = Só { $gm } pode revelar esta rolagem.
hidden-two-viewers = Só { $roller } e { $gm } podem ver.
hidden-one-viewer = Só { $gm } pode ver.
hidden-needs-session = Nada foi rolado: este canal não tem mestre para ver a rolagem. Quem vai mestrar pode usar `/session start`, ou você pode rolar com `visibility` em `private`.
hidden-other-gm = Nada foi rolado: uma rolagem oculta só pode ser alterada enquanto o mestre dela tiver uma sessão aberta aqui.
hidden-no-gm = Esta rolagem continua oculta: não tenho mais registro de quem era o mestre.
hidden-cannot-reveal = Não revelei: sem a permissão “Usar aplicativos externos”, só você veria.
hidden-already-revealed = Você já revelou esta rolagem. Agora qualquer pessoa pode ver.
hidden-gone = Essa rolagem não está mais no histórico deste canal.
