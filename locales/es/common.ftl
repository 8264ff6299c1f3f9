### Words that many replies share, and what the bot says when it is at fault.
### Model-translated.

language-name = Español
language-direction = ltr
language-locales = es-ES es-419

list-separator = ,{" "}
one-in = 1 de cada { $tries }
percent-sign = {"\u00A0"}%
from-to = { $from } a { $to }
about = aprox. { $figure }
titled = { $title }: { $text }
in-quotes = «{ $words }»
and-more = { $list } y { $count } más
count-rolls =
    { $count ->
        [one] { $count } tirada
       *[other] { $count } tiradas
    }
count-dice =
    { $count ->
        [one] { $count } dado
       *[other] { $count } dados
    }
count-macros =
    { $count ->
        [one] { $count } macro
       *[other] { $count } macros
    }
count-times =
    { $count ->
        [one] una vez
       *[other] { $count } veces
    }
as-character = { $player } como { $character }
button-confirm = Confirmar
button-cancel = Cancelar
line-number = Línea { $line }: { $problem }

failure-not-rolled = **No se hizo la tirada.** No pude escribir en el historial, y no muestro tiradas que no estén en él. Inténtalo de nuevo en un momento.
failure-store-unavailable = **No se hizo.** No pude conectar con mi base de datos. Inténtalo de nuevo en un momento.
failure-unconfirmed = **Sin resultado.** Mi base de datos dejó de responder, así que no sé si quedó guardado. Revisa `/history` antes de intentarlo de nuevo.
failure-no-entropy = **No se hizo la tirada.** No pude obtener números aleatorios seguros. Inténtalo de nuevo en un momento.
failure-already-working = **Una cosa a la vez.** Sigo con lo último que me pediste. Inténtalo de nuevo cuando termine.
failure-busy = **Estoy haciendo cálculos pesados.** Inténtalo de nuevo en un minuto. Las tiradas siguen funcionando.
failure-too-large-to-keep = **No se hizo la tirada.** Ocuparía cerca de un megabyte del historial. Usa menos repeticiones o menos dados.
failure-unreadable = **No se hizo.** Discord me lo envió en un formato que no puedo leer. Avisa a quien aloja el bot.
failure-perhaps-not-posted = **Puede que Discord haya perdido uno de mis mensajes.** El comando sí se ejecutó.
failure-internal = **Algo falló por mi parte.** Inténtalo de nuevo y, si sigue pasando, avisa a quien aloja el bot.
failure-unknown = **Eso no lo conozco.** Puede que sea de otra versión mía. Reinicia Discord y vuelve a escribir el comando.
failure-rate-limited =
    { $seconds ->
        [one] **Demasiados comandos.** Inténtalo de nuevo en un segundo.
       *[other] **Demasiados comandos.** Inténtalo de nuevo en { $seconds } segundos.
    }
failure-overspent =
    { $seconds ->
        [one] **Hagamos una pausa.** Tus últimos comandos exigieron mucho trabajo o espacio. Inténtalo de nuevo en un segundo.
       *[other] **Hagamos una pausa.** Tus últimos comandos exigieron mucho trabajo o espacio. Inténtalo de nuevo en { $seconds } segundos.
    }
failure-not-posted = **Discord no aceptó mi respuesta.** El comando sí se ejecutó. Discord dijo: { $reason }
one-moment = Un momento…
shortened = … recortado para que quepa
files-left-out =
    { $count ->
        [one] Un archivo era demasiado grande para adjuntarlo aquí.
       *[other] No pude adjuntar aquí { $count } archivos, por su tamaño o por ser demasiados.
    }
files-refused = Discord no aceptó aquí el archivo adjunto.
words-refused = Este servidor bloquea alguna de esas palabras, así que omito las etiquetas y los nombres.
failure-file-too-large = Aquí leo archivos de hasta { $most } MiB, y este es más grande.
failure-needs-server = Ese comando solo funciona en un servidor.
failure-file-unreachable = No pude descargar ese archivo de Discord. Adjúntalo de nuevo.
failure-question-gone = Esa pregunta ya caducó. Vuelve a escribir el comando.
