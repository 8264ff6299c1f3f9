### Characters, settings, autocomplete and macros.
### Model-translated.

character-created = Agora você rola como { $name } aqui.
character-macros = `/macro save` agora salva neste personagem, como em `/macro save name:init dice:3`.
character-resumed = Você rola como { $name } aqui, com as macros desse personagem.
character-left = Você não rola mais como { $name } aqui. `/character use` traz o personagem de volta.
character-deleted = Excluí { $name }. As rolagens do histórico mantêm o nome.
character-file =
    { $count ->
        [1] O arquivo tem { $count } macro desse personagem, para usar em `/macro import`.
       *[other] O arquivo tem as { $count } macros desse personagem, para usar em `/macro import`.
    }
character-none-yet = Você ainda não tem personagens. Tente `/character use name:Mira`.
character-in-use = em uso aqui
character-list = Seus personagens
character-unknown = Nenhum dos seus personagens se chama “{ $name }”. `/character list` mostra todos.
character-bad-name = O nome de um personagem tem de 1 a { $most } caracteres.
character-full = Você já tem { $most } personagens, que é o limite. Abra espaço com `/character delete`.
character-none-in-use = Você não está usando nenhum personagem aqui. Escolha um com `/character use`.

settings-title = Configurações do servidor
settings-saved = Configurações salvas
settings-gm-role = `gm_role` { $role }. Este cargo pode iniciar sessões e alterar as macros do servidor.
settings-no-gm-role = `gm_role` não definido. Qualquer pessoa pode iniciar uma sessão.
settings-keep-days =
    { $days ->
        [1] `keep_days` **{ $days } dia**. Rolagens mais antigas são apagadas para sempre, em até uma hora.
       *[other] `keep_days` **{ $days } dias**. Rolagens mais antigas são apagadas para sempre, em até uma hora.
    }
settings-no-keep-days = `keep_days` não definido. As rolagens ficam guardadas até alguém apagá-las.
settings-language = `language` **{ $name }**. Todas as respostas aqui saem nesse idioma. Esta tradução foi feita por um modelo de IA.
settings-no-language = `language` não definido. As respostas públicas seguem o idioma do servidor, e as privadas, o de quem lê.
settings-clearing = Para redefinir uma delas: { $values }.
settings-days-out-of-range = `keep_days` precisa ser de 1 a { $most }, ou 0 para não ter limite.
settings-managers-only = As configurações do servidor exigem a permissão “Gerenciar servidor”.

choice-advantage = vantagem, `2d20kh1`
choice-disadvantage = desvantagem, `2d20kl1`
choice-ability-scores = atributos, `6x4d6dl1`
choice-addition = sua última rolagem { $terms }
choice-group = com as macros de cada pessoa
choice-recent = rolagem recente

macro-replaced =
    { $owner ->
        [character] Substituí a macro `{ $name }` do seu personagem:
        [server] Substituí a macro `{ $name }` deste servidor:
       *[user] Substituí sua macro `{ $name }`:
    }
macro-saved =
    { $owner ->
        [character] Salvei a macro `{ $name }` do seu personagem:
        [server] Salvei a macro `{ $name }` deste servidor:
       *[user] Salvei sua macro `{ $name }`:
    }
macro-usage = Use assim: `/roll { $call }` ou `/odds { $call }`.
macro-table =
    { $count ->
        [1] uma tabela de { $count } resultado, `{ $text }`
       *[other] uma tabela de { $count } resultados, `{ $text }`
    }
macro-list =
    { $owner ->
        [character] Macros do seu personagem
        [server] Macros deste servidor
       *[user] Suas macros
    }
macro-hidden =
    { $owner ->
        [character] (no lugar dela, vale a do seu personagem)
       *[user] (no lugar dela, vale a sua)
    }
macro-list-in-file =
    { $count ->
        [1] O arquivo lista { $count } macro.
       *[other] O arquivo lista { $count } macros.
    }
macro-deleted-long =
    { $owner ->
        [character] Excluí a macro `{ $name }` do seu personagem. Para recuperá-la, use `/macro import` com este arquivo.
        [server] Excluí a macro `{ $name }` deste servidor. Para recuperá-la, use `/macro import` com este arquivo.
       *[user] Excluí sua macro `{ $name }`. Para recuperá-la, use `/macro import` com este arquivo.
    }
macro-deleted =
    { $owner ->
        [character] Excluí a macro `{ $name }` do seu personagem, que era `{ $text }`.
        [server] Excluí a macro `{ $name }` deste servidor, que era `{ $text }`.
       *[user] Excluí sua macro `{ $name }`, que era `{ $text }`.
    }
macro-deleted-breaks = Sem ela, não dá para rolar: { $names }.
macro-unknown =
    { $owner ->
        [character] Nenhuma macro do seu personagem se chama `{ $name }`. `/macro list` mostra todas.
        [server] Nenhuma macro deste servidor se chama `{ $name }`. `/macro list` mostra todas.
       *[user] Nenhuma das suas macros se chama `{ $name }`. `/macro list` mostra todas.
    }
macro-full =
    { $owner ->
        [character] Não salvei. Seu personagem já tem { $most } macros, que é o limite. Abra espaço com `/macro delete`.
        [server] Não salvei. Este servidor já tem { $most } macros, que é o limite. Abra espaço com `/macro delete`.
       *[user] Não salvei. Você já tem { $most } macros, que é o limite. Abra espaço com `/macro delete`.
    }
macro-name-malformed = O nome de uma macro é uma só palavra, de até { $most } letras, dígitos ou sublinhados, que começa com uma letra, como `sneak_attack`. Os parâmetros vêm depois, entre parênteses, como em `move(m=0)`.
macro-name-too-long = Contando os parâmetros, o nome de uma macro pode ter no máximo { $most } caracteres.
macro-name-reserved = `{ $name }` é lido como notação de dados, então não pode ser nome de macro. Tente `my_{ $name }`.
macro-needs-role = Só quem tem a permissão “Gerenciar servidor” ou o cargo { $role } pode alterar as macros do servidor. Para uma macro sua, omita `scope`.
macro-managers-only = Só quem tem a permissão “Gerenciar servidor” pode alterar as macros do servidor. Para uma macro sua, omita `scope`.
macro-none-yet = Ainda não há macros. Tente `/macro save name:sword dice:1d8+3`.
form-macro = Salvar uma macro
form-character-macro = Salvar uma macro para seu personagem
form-server-macro = Salvar uma macro para este servidor
form-macro-name = Nome e parâmetros, se houver
form-macro-text = Dados, uma regra ou uma tabela
hint-table = Ou a palavra `table` e um item por linha
button-edit = Editar
macro-is-it-a-table = **Isto é uma tabela aleatória, com um item por linha?** Como rolagem, tem um erro.
button-save-as-table = Salvar como tabela
macro-typed = O que você digitou está no arquivo.
macro-draft-gone = Esse rascunho expirou. Use `/macro save` de novo.
macro-not-opened = Não consegui abrir o formulário. Tente de novo daqui a pouco.

import-nothing = Nada foi importado.
macros-exported =
    O arquivo tem { $count ->
        [1] { $count } macro
       *[other] { $count } macros
    } { $owner ->
        [character] do seu personagem
        [server] deste servidor
       *[user] da sua lista pessoal
    }.
macros-exported-large = `/macro import` lê até { $most } KiB por vez, então divida o arquivo antes.
macros-exported-tip = Edite como quiser e carregue com `/macro import`.
import-question =
    { $owner ->
        [character] Substituir { $count } das macros do seu personagem?
        [server] Substituir { $count } das macros deste servidor?
       *[user] Substituir { $count } das suas macros?
    }
import-would-replace = Isso substituiria: { $names }.
import-would-add = Isso adicionaria: { $names }.
import-would-break = Depois, não daria mais para rolar: { $names }.
import-not-yet = Nada mudou ainda. `/macro export` guarda uma cópia das antigas.
button-import = Importar e substituir
import-replaced = Substituí: { $names }.
import-added = Adicionei: { $names }.
import-broke = Não dá mais para rolar: { $names }.
import-done =
    { $owner ->
        [character] Importei para as macros do seu personagem.
        [server] Importei para as macros deste servidor.
       *[user] Importei para as suas macros.
    }
import-same =
    { $count ->
        [1] Já estava igual: { $count } macro.
       *[other] Já estavam iguais: { $count } macros.
    }
import-not-text = Isto não é texto em UTF-8. Salve o arquivo de novo com essa codificação.
import-no-heading = Falta aqui um cabeçalho, como `[macro sword]`. Comentários começam com `//`.
import-bad-setting = Depois de um cabeçalho só podem vir configurações, como `dialect=roll20` e `edition=2`. Os dados vão na linha seguinte.
import-bad-dialect = Esse dialeto não existe. Os dialetos são { $dialects }.
import-bad-edition = Esta versão do Oddsmith não conhece essa edição.
import-repeated = A macro `{ $name }` aparece duas vezes no arquivo. Remova ou renomeie uma delas.
import-too-many = Um arquivo pode ter no máximo { $most } macros.
import-too-large = Um arquivo de macros pode ter até { $most } KiB, e este é maior.
import-no-room =
    { $owner ->
        [character] Com isso, as macros do seu personagem passariam do limite de { $most }. Encurte o arquivo, ou abra espaço com `/macro delete`.
        [server] Com isso, as macros deste servidor passariam do limite de { $most }. Encurte o arquivo, ou abra espaço com `/macro delete`.
       *[user] Com isso, suas macros passariam do limite de { $most }. Encurte o arquivo, ou abra espaço com `/macro delete`.
    }
import-empty = Esse arquivo não tem macros. Cada uma precisa de um cabeçalho, como `[macro sword]`, com os dados logo abaixo.
import-expired = Essa importação expirou. Use `/macro import` de novo.
