### Characters, settings, autocomplete and macros.
### Model-translated.

character-created = Ahora tiras aquí como { $name }.
character-macros = `/macro save` guarda ahora en este personaje, como en `/macro save name:init dice:3`.
character-resumed = Tiras aquí como { $name }, con sus macros.
character-left = Ya no tiras aquí como { $name }. Puedes retomar el personaje con `/character use`.
character-deleted = Eliminé a { $name }. Las tiradas del historial conservan su nombre.
character-file =
    { $count ->
        [one] El archivo tiene su única macro, para `/macro import`.
       *[other] El archivo tiene sus { $count } macros, para `/macro import`.
    }
character-none-yet = Aún no tienes personajes. Prueba `/character use name:Mira`.
character-in-use = en uso aquí
character-list = Tus personajes
character-unknown = Ninguno de tus personajes se llama «{ $name }». `/character list` los muestra todos.
character-bad-name = El nombre de un personaje debe tener de 1 a { $most } caracteres.
character-full = Tienes { $most } personajes, que es el límite. Libera espacio con `/character delete`.
character-none-in-use = Aquí no usas ningún personaje. Elige uno con `/character use`.

settings-title = Ajustes del servidor
settings-saved = Ajustes guardados
settings-gm-role = `gm_role` { $role }. Este rol puede iniciar sesiones de juego y cambiar las macros del servidor.
settings-no-gm-role = `gm_role` sin definir. Cualquiera puede iniciar una sesión de juego.
settings-keep-days =
    { $days ->
        [one] `keep_days` **{ $days } día**. Las tiradas más antiguas se borran para siempre, en menos de una hora.
       *[other] `keep_days` **{ $days } días**. Las tiradas más antiguas se borran para siempre, en menos de una hora.
    }
settings-no-keep-days = `keep_days` sin definir. Las tiradas se conservan hasta que alguien las borre.
settings-language = `language` **{ $name }**. Aquí todas las respuestas van en este idioma. Esta traducción la hizo un modelo de IA.
settings-no-language = `language` sin definir. Las respuestas públicas usan el idioma del servidor, y las privadas, el de quien las lee.
settings-clearing = Para restablecer un ajuste: { $values }.
settings-days-out-of-range = `keep_days` debe estar entre 1 y { $most }, o ser 0 para no tener límite.
settings-managers-only = Para los ajustes del servidor hace falta el permiso «Gestionar servidor».

choice-advantage = ventaja, `2d20kh1`
choice-disadvantage = desventaja, `2d20kl1`
choice-ability-scores = puntuaciones de característica, `6x4d6dl1`
choice-addition = tu última tirada { $terms }
choice-group = con las macros de cada persona
choice-recent = tirada reciente

macro-replaced =
    { $owner ->
        [character] Reemplacé la macro `{ $name }` de tu personaje:
        [server] Reemplacé la macro `{ $name }` de este servidor:
       *[user] Reemplacé tu macro `{ $name }`:
    }
macro-saved =
    { $owner ->
        [character] Guardé la macro `{ $name }` de tu personaje:
        [server] Guardé la macro `{ $name }` de este servidor:
       *[user] Guardé tu macro `{ $name }`:
    }
macro-usage = Úsala con `/roll { $call }` o `/odds { $call }`.
macro-table =
    { $count ->
        [one] una tabla de { $count } resultado, `{ $text }`
       *[other] una tabla de { $count } resultados, `{ $text }`
    }
macro-list =
    { $owner ->
        [character] Macros de tu personaje
        [server] Macros de este servidor
       *[user] Tus macros
    }
macro-hidden =
    { $owner ->
        [character] (en su lugar se usa la de tu personaje)
       *[user] (en su lugar se usa la tuya)
    }
macro-list-in-file =
    { $count ->
        [one] El archivo tiene { $count } macro.
       *[other] El archivo tiene { $count } macros.
    }
macro-deleted-long =
    { $owner ->
        [character] Eliminé la macro `{ $name }` de tu personaje. `/macro import` la recupera desde este archivo.
        [server] Eliminé la macro `{ $name }` de este servidor. `/macro import` la recupera desde este archivo.
       *[user] Eliminé tu macro `{ $name }`. `/macro import` la recupera desde este archivo.
    }
macro-deleted =
    { $owner ->
        [character] Eliminé la macro `{ $name }` de tu personaje, que era `{ $text }`.
        [server] Eliminé la macro `{ $name }` de este servidor, que era `{ $text }`.
       *[user] Eliminé tu macro `{ $name }`, que era `{ $text }`.
    }
macro-deleted-breaks = Sin ella, estas no se pueden tirar: { $names }.
macro-unknown =
    { $owner ->
        [character] Ninguna macro de tu personaje se llama `{ $name }`. `/macro list` las muestra todas.
        [server] Ninguna macro de este servidor se llama `{ $name }`. `/macro list` las muestra todas.
       *[user] Ninguna de tus macros se llama `{ $name }`. `/macro list` las muestra todas.
    }
macro-full =
    { $owner ->
        [character] No se guardó. Tu personaje tiene { $most } macros, que es el límite. Libera espacio con `/macro delete`.
        [server] No se guardó. Este servidor tiene { $most } macros, que es el límite. Libera espacio con `/macro delete`.
       *[user] No se guardó. Tienes { $most } macros, que es el límite. Libera espacio con `/macro delete`.
    }
macro-name-malformed = El nombre de una macro es una sola palabra de hasta { $most } letras, cifras o guiones bajos que empieza con una letra, como `sneak_attack`. Los parámetros van después, entre paréntesis, como en `move(m=0)`.
macro-name-too-long = Con sus parámetros, el nombre de una macro puede tener { $most } caracteres como máximo.
macro-name-reserved = `{ $name }` se lee como notación de dados, así que no sirve como nombre de macro. Prueba con `my_{ $name }`.
macro-needs-role = Solo quienes tienen el permiso «Gestionar servidor» o el rol { $role } pueden cambiar las macros del servidor. Omite `scope` para usar una tuya.
macro-managers-only = Solo quienes tienen el permiso «Gestionar servidor» pueden cambiar las macros del servidor. Omite `scope` para usar una tuya.
macro-none-yet = Aún no hay macros. Prueba `/macro save name:sword dice:1d8+3`.
form-macro = Guardar una macro
form-character-macro = Guardar una macro para tu personaje
form-server-macro = Guardar una macro para este servidor
form-macro-name = Nombre, con sus parámetros si los tiene
form-macro-text = Dados, una regla o una tabla
hint-table = O la palabra `table` y una entrada por línea
button-edit = Editar
macro-is-it-a-table = **¿Es una tabla aleatoria, con una entrada por línea?** Como tirada, tiene un error.
button-save-as-table = Guardar como tabla
macro-typed = El archivo tiene lo que escribiste.
macro-draft-gone = Ese borrador ya caducó. Usa `/macro save` de nuevo.
macro-not-opened = No pude abrir el formulario. Inténtalo de nuevo en un momento.

import-nothing = No se importó nada.
macros-exported =
    El archivo tiene { $count ->
        [one] { $count } macro
       *[other] { $count } macros
    } { $owner ->
        [character] de tu personaje
        [server] de este servidor
       *[user] de tu lista personal
    }.
macros-exported-large = `/macro import` lee hasta { $most } KiB a la vez, así que divídelo primero.
macros-exported-tip = Edítalo como quieras y cárgalo con `/macro import`.
import-question =
    { $owner ->
        [character] ¿Reemplazar { $count } de las macros de tu personaje?
        [server] ¿Reemplazar { $count } de las macros de este servidor?
       *[user] ¿Reemplazar { $count } de tus macros?
    }
import-would-replace = Se reemplazarían: { $names }.
import-would-add = Se añadirían: { $names }.
import-would-break = Estas ya no se podrían tirar: { $names }.
import-not-yet = Aún no ha cambiado nada. Con `/macro export` puedes guardar una copia de las anteriores.
button-import = Importar y reemplazar
import-replaced = Reemplazadas: { $names }.
import-added = Añadidas: { $names }.
import-broke = Estas ya no se pueden tirar: { $names }.
import-done =
    { $owner ->
        [character] Importado a las macros de tu personaje.
        [server] Importado a las macros de este servidor.
       *[user] Importado a tus macros.
    }
import-same =
    { $count ->
        [one] Ya era igual: { $count } macro.
       *[other] Ya eran iguales: { $count } macros.
    }
import-not-text = Esto no es texto en UTF-8. Guarda el archivo de nuevo con esa codificación.
import-no-heading = Aquí debe ir un encabezado como `[macro sword]`. Los comentarios empiezan con `//`.
import-bad-setting = Tras un encabezado solo pueden ir ajustes como `dialect=roll20` y `edition=2`. Los dados van en la línea siguiente.
import-bad-dialect = Ese dialecto no existe. Los dialectos son { $dialects }.
import-bad-edition = Esta versión de Oddsmith no conoce esa edición.
import-repeated = La macro `{ $name }` aparece dos veces en el archivo. Quita una o cámbiale el nombre.
import-too-many = Un archivo puede tener { $most } macros como máximo.
import-too-large = Un archivo de macros puede ocupar hasta { $most } KiB, y este es más grande.
import-no-room =
    { $owner ->
        [character] Con eso, las macros de tu personaje pasarían del límite de { $most }. Acorta el archivo, o libera espacio con `/macro delete`.
        [server] Con eso, las macros de este servidor pasarían del límite de { $most }. Acorta el archivo, o libera espacio con `/macro delete`.
       *[user] Con eso, tus macros pasarían del límite de { $most }. Acorta el archivo, o libera espacio con `/macro delete`.
    }
import-empty = Ese archivo no tiene macros. Cada una necesita un encabezado como `[macro sword]`, con sus dados debajo.
import-expired = Esa importación ya caducó. Usa `/macro import` de nuevo.
