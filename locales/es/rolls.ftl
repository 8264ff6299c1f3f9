### Rolls, follow-ups, group rolls and hidden rolls.
### Model-translated.

roll-modifier = modificador { $amount }
roll-no-symbols = nada
roll-naturals =
    { $count ->
        [1] { $face } natural
       *[other] { $face } natural { $count } veces
    }
roll-needs = { $dice }, necesita { $totals }
roll-total = total: { $total }
roll-untagged = { $amount } sin marca
roll-passes = { $passes } de { $count } con éxito
roll-sum = suma { $sum }

dice-against = { $dice } contra { $target }
dice-if-no = ¿{ $test }? No: { $then }
dice-if-yes = ¿{ $test }? Sí: { $then }
dice-then = { $earlier } y luego { $last }
dice-values =
    { $count ->
        [one] { $count } valor de { $from } a { $to }
       *[other] { $count } valores de { $from } a { $to }
    }
dice-dropped =
    { $count ->
        [one] { $count } descartado
       *[other] { $count } descartados
    }
dice-rerolled =
    { $count ->
        [one] { $count } relanzado
       *[other] { $count } relanzados
    }
dice-exploded =
    { $count ->
        [one] { $count } explotó
       *[other] { $count } explotaron
    }
dice-from-to =
    { $count ->
        [one] { $count } dado entre { $from } y { $to }
       *[other] { $count } dados entre { $from } y { $to }
    }

roll-top = en el { $share } más alto
roll-bottom = en el { $share } más bajo
button-roll-again = Tirar otra vez
button-odds = Probabilidades
roll-cannot-reach-gm = No se tiró nada: aquí Discord solo te muestra mis respuestas a ti, así que tu máster no podría verla. Tira con visibilidad `private`, o pide el permiso «Usar aplicaciones externas».
roll-unreadable = No puedo leer esa tirada del historial. Avisa a quien aloja el bot.
roll-not-yours = Esa tirada está oculta para ti, y sus botones también.
roll-too-long = Es demasiado largo para mostrarlo aquí. Está todo en el archivo.
roll-proof = comprobante { $digits }

passing-at-least = { $number } o más
passing-at-most = { $number } o menos
passing-exactly = exactamente { $number }
passing-all-but = algo distinto de { $number }
note-counts = Esto cuenta los dados que sacan { $faces }.
note-counts-not-tests = Esto cuenta los dados que sacan { $faces }. Para comparar el total, pon un espacio antes de `{ $sign }`.
note-tests-not-counts = Esto compara el total. Para contar dados, escribe `{ $other }`.
note-triggers = Los dados explotan con { $faces }. Para comparar el total, pon un espacio antes de `{ $sign }`; para contar dados, escribe `!cs{ $sign }`.
note-tests-not-triggers = Ninguna cara vale { $faces }, así que esto compara el total. Para elegir qué explota, indica una cara, como en `1d6!>=5`.
note-rerolls-once = Los dados que sacan { $faces } se relanzan una vez.
note-rerolls = Los dados que sacan { $faces } se relanzan hasta que salga otra cosa.
note-adds-to-game = Esto cambia el total del juego, no sus dados ni su objetivo, y no da un resultado de juego.
note-only-label = «{ $words }» es solo una etiqueta. Para aplicarlo, escribe `{ $other }`.
note-roll-and-keep = Esto es `{ $dice }`. Para tirar y guardar d10, escribe `{ $other }`.
note-digit-dice = Esto es un solo dado con ese número de caras. Para usar un d6 por cifra, escribe `{ $other }`.
note-multiplies = `x{ $times }` multiplica. Para tirar { $times } veces, empieza con `{ $times }x`.
note-only-number = No se tiró ningún dado. Para un dado, escribe `d{ $number }`; para una prueba, `d20+{ $number }`.
note-no-dice = No se tiró ningún dado. Los dados se escriben así: `d20`.
note-never-counts = Ninguna cara vale { $faces }, así que ningún dado tiene éxito. Para comparar el total, cambia el recuento por un espacio y `{ $sign }`.
note-foregone-target =
    { $result ->
        [passes] Esta prueba no puede fallar: el total siempre es { $faces }, y `{ $target }` es { $value }. Para varios objetivos, usa `/odds` con un rango como `10..20`.
       *[fails] Esta prueba no puede tener éxito: el total siempre es { $faces }, y `{ $target }` es { $value }. Para varios objetivos, usa `/odds` con un rango como `10..20`.
    }
note-foregone =
    { $result ->
        [passes] Esta prueba no puede fallar: el total siempre es { $faces }.
       *[fails] Esta prueba no puede tener éxito: el total siempre es { $faces }.
    }
note-tested-alone = Cada tirada se compara por separado. Para comparar su suma, escribe `{ $other }`.
note-signed-game = El signo delante del juego es aritmética, no ventaja, y no da un resultado de juego.
note-strict-test = En esta prueba, igualar el objetivo es un fallo. Para que sea un éxito, como en Roll20, escribe `{ $other }`.
note-precedence = Aquí `*` y `/` van primero. Para operar de izquierda a derecha, escribe `{ $other }`.
note-no-highlights = En Roll20, `cs` y `cf` solo colorean los dados, así que los omito. Para contar dados, escribe algo como `6d10t8`.
note-no-botches = Los fracasos no se cuentan. Para restar un éxito por cada uno, escribe `f{ $face }`.
note-pushes = Los fallos se fuerzan siempre que la regla lo permite.
note-push-is-label = Eso es solo una etiqueta. Para forzar una tirada y mantener sus dados, usa su botón.
note-has-no-push = Esta tirada no se puede forzar, así que eso es solo una etiqueta.
note-total-shown = Aquí `nr` no oculta el total.
note-unrolled-label = Todo lo que sigue a `#` o `!` es una etiqueta y no se tiró.

button-change = Cambiar
button-push = Forzar
follow-hidden-roll = una tirada oculta
follow-reroll = Relanzamiento de { $roll }
follow-advantage = Ventaja en { $roll }
follow-disadvantage = Desventaja en { $roll }
follow-addition = Añadido a { $roll }
follow-push = Se forzó { $roll }
follow-own-push = { $title } en { $roll }
follow-unknown = Viene de { $roll }
follow-held = mantiene { $dice }

menu-rolls = Tiradas { $from } a { $to }
menu-roll = Elige una tirada
change-which = ¿Qué tirada quieres cambiar?
change-numbered = Cambiar { $roll }: { $result }
change-hidden = Cambiar tu tirada: { $result }
change-lowest = En el menú solo caben los { $count } dados más bajos.
button-advantage = Ventaja
button-disadvantage = Desventaja
button-add = Añadir…
menu-die-faces = { $earlier } y luego { $last }
menu-reroll-die = Relanzar el dado
menu-reroll-dice = Relanzar los dados que elijas
form-addition-field = Dados o un número, y el motivo
hint-addition = 1d4 bendición, o -2 cobertura
form-addition = Añadir a la tirada
change-done = Cambio hecho. La nueva tirada está en el canal.
change-only-the-roller = Solo quien hizo una tirada puede cambiarla o forzarla. No se tiró nada.
change-blind = Una tirada a ciegas no se puede cambiar, porque eso delataría sus dados. No se tiró nada.
change-cannot-show = No se tiró nada: quienes vieron esa tirada no verían el cambio. Necesitas el permiso «Usar aplicaciones externas».
change-no-last-roll = No tienes ninguna tirada en este canal a la que sumar con `last`.
change-keeps-visibility = No se tiró nada: lo que añades tiene la misma visibilidad que la tirada original. Omite `visibility`.
change-already-pushed = Esa tirada ya se forzó, y solo se puede una vez. No se tiró nada.
change-panel-used = Ese cambio ya está hecho. Para hacer otro, usa el botón Cambiar de la nueva tirada.
change-other-log = Esa tirada está en otro historial, de antes de que este canal entrara en una campaña o saliera de ella. No se tiró nada.

group-left-out = y { $count } más por debajo, en `/history`
button-roll = Tirar
button-roll-with = Tirar con…
button-close = Cerrar
group-title = Tirada de grupo
group-is-closed = cerrada
group-unnamed = sin nombre
form-group-missing = Cambia «{ $word }» por tu número
form-group-dice = Tus dados
form-group-own = Tirar con tus propios dados
form-group-named-field = Dados y un nombre
form-group-named = Añadir a la lista
group-other-dice = «Tirar con…» admite otros dados.
group-already-rolled = Ya hiciste esta tirada.
group-only-the-caller = Solo { $caller }, que pidió esta tirada, puede añadirle algo o cerrarla.
group-full = No se tiró nada: en una tirada de grupo caben { $most } tiradas como máximo.
group-one-roll-each = En una tirada de grupo cada persona tira una sola vez, así que no uses `;` ni repeticiones.
group-always-public = No se tiró nada: estos dados piden una tirada privada, y la lista es pública.
group-closed = Esta tirada de grupo está cerrada. No se tiró nada.
group-gone = Esta tirada de grupo caducó o se borró. Pide otra con `/group`.
group-not-listed = Quedó guardado, pero no pude actualizar la lista. Se actualizará cuando alguien use un botón.
group-cannot-post = Nadie más vería la tirada de grupo, porque aquí Discord solo te muestra mis respuestas a ti. Necesitas el permiso «Usar aplicaciones externas».

hidden-rolled-blind = Tiraste a ciegas.
hidden-made = { $roller } hizo una tirada oculta.
hidden-made-blind = { $roller } hizo una tirada a ciegas.
button-view = Ver
hidden-rolled = { $roller } tiró:
button-reveal = Revelar
hidden-revealed-own = { $gm } reveló su tirada oculta:
hidden-revealed = { $gm } reveló una tirada oculta de { $roller }:
hidden-from-you = Esta tirada está oculta.
hidden-not-the-gm = Solo { $gm } puede revelar esta tirada.
hidden-two-viewers = Solo { $roller } y { $gm } pueden verla.
hidden-one-viewer = Solo { $gm } puede verla.
hidden-needs-session = No se tiró nada: este canal no tiene máster a quien mostrársela. Tu máster puede usar `/session start`, o tú puedes tirar con visibilidad `private`.
hidden-other-gm = No se tiró nada: una tirada oculta solo se puede cambiar mientras su máster dirige una sesión aquí.
hidden-no-gm = Esta tirada seguirá oculta: ya no consta quién era su máster.
hidden-cannot-reveal = No se reveló: sin el permiso «Usar aplicaciones externas», solo la verías tú.
hidden-already-revealed = Ya revelaste esta tirada. Ahora cualquiera puede verla.
hidden-gone = Esa tirada ya no está en el historial de este canal.
