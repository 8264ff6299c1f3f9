### Words that many replies share, and what the bot says when it is at fault.
### Model-translated.

language-name = Português do Brasil
language-direction = ltr
language-locales = pt-BR

list-separator = ,{" "}
one-in = 1 em { $tries }
percent-sign = %
from-to = { $from } a { $to }
about = cerca de { $figure }
titled = { $title }: { $text }
in-quotes = “{ $words }”
and-more = { $list } e mais { $count }
count-rolls =
    { $count ->
        [1] { $count } rolagem
       *[other] { $count } rolagens
    }
count-dice =
    { $count ->
        [1] { $count } dado
       *[other] { $count } dados
    }
count-macros =
    { $count ->
        [1] { $count } macro
       *[other] { $count } macros
    }
count-times =
    { $count ->
        [1] uma vez
        [2] duas vezes
       *[other] { $count } vezes
    }
as-character = { $player } como { $character }
button-confirm = Confirmar
button-cancel = Cancelar
line-number = Linha { $line }: { $problem }

failure-not-rolled = **Não rolei.** Não consegui gravar no histórico, e não mostro rolagem que não esteja nele. Tente de novo daqui a pouco.
failure-store-unavailable = **Nada foi feito.** Não consegui acessar meu banco de dados. Tente de novo daqui a pouco.
failure-unconfirmed = **Sem resultado.** Meu banco de dados parou de responder, então isso pode ter sido gravado ou não. Confira `/history` antes de tentar de novo.
failure-no-entropy = **Não rolei.** Não consegui obter números aleatórios seguros. Tente de novo daqui a pouco.
failure-already-working = **Um de cada vez.** Ainda estou cuidando do seu último pedido. Tente de novo quando eu terminar.
failure-busy = **Estou ocupado com cálculos pesados.** Tente de novo em um minuto. As rolagens continuam funcionando.
failure-too-large-to-keep = **Não rolei.** Isso ocuparia cerca de um megabyte do histórico. Use menos repetições ou menos dados.
failure-unreadable = **Nada foi feito.** O Discord me enviou isso em um formato que não sei ler. Avise quem hospeda o bot.
failure-perhaps-not-posted = **O Discord pode ter perdido uma mensagem minha.** O comando foi executado.
failure-internal = **Algo deu errado do meu lado.** Tente de novo e, se continuar, avise quem hospeda o bot.
failure-unknown = **Esse eu não conheço.** Pode ser de outra versão minha. Reinicie o Discord e digite o comando de novo.
failure-rate-limited =
    { $seconds ->
        [1] **Comandos demais.** Tente de novo em um segundo.
       *[other] **Comandos demais.** Tente de novo em { $seconds } segundos.
    }
failure-overspent =
    { $seconds ->
        [1] **Hora de uma pausa.** Seus últimos comandos gastaram muito processamento ou espaço. Tente de novo em um segundo.
       *[other] **Hora de uma pausa.** Seus últimos comandos gastaram muito processamento ou espaço. Tente de novo em { $seconds } segundos.
    }
failure-not-posted = **O Discord não quis publicar minha resposta.** O comando foi executado. O Discord disse: { $reason }
one-moment = Só um instante…
shortened = … encurtado para caber
files-left-out =
    { $count ->
        [1] Um arquivo era grande demais para anexar aqui.
       *[other] Não deu para anexar { $count } arquivos aqui, pelo tamanho ou pela quantidade.
    }
files-refused = O Discord não aceitou o anexo aqui.
words-refused = Este servidor bloqueia uma das palavras, então rótulos e nomes ficaram de fora.
failure-file-too-large = Aqui eu leio arquivos de até { $most } MiB, e este é maior.
failure-needs-server = Esse comando só funciona em um servidor.
failure-file-unreachable = Não consegui baixar esse arquivo do Discord. Anexe de novo.
failure-question-gone = Essa pergunta expirou. Digite o comando de novo.
