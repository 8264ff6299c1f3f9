//! Holds the files of every language against English, and English against the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use proc_macro2::{TokenStream, TokenTree};

use super::*;
use crate::bot::text::say;

const ENGLISH_ONLY: &str = include_str!("../../../locales/en/english-only.ftl");
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

type Patterns = BTreeMap<String, Pattern<&'static str>>;
type Names = BTreeSet<String>;

/// Each message and attribute of `files`, which must have no mistake and no name twice.
fn patterns(files: &[&'static str]) -> Patterns {
    let mut all = Patterns::new();
    for file in files {
        let parsed =
            fluent_syntax::parser::parse_runtime(*file).map_err(|(_, errors)| errors).unwrap();
        for entry in parsed.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let attributes =
                message.attributes.into_iter().map(|it| (format!("{id}.{}", it.id.name), it.value));
            for (id, pattern) in attributes.chain(message.value.map(|it| (id.to_owned(), it))) {
                assert!(all.insert(id.clone(), pattern).is_none(), "{id} is there twice");
            }
        }
    }
    all
}

/// What a message does with its variables.
#[derive(Debug, Default)]
struct Placeholders {
    shown: Names,
    choosing: Names,
    /// The keys of its variants, apart from plurals.
    cases: Names,
}

impl Placeholders {
    fn of(id: &str, all: &Patterns) -> Self {
        let mut found = Self::default();
        found.read(&all[id], all);
        found
    }

    fn read(&mut self, pattern: &Pattern<&'static str>, all: &Patterns) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(InlineExpression::VariableReference { id }) => {
                    self.shown.insert(id.name.into());
                }
                Expression::Inline(InlineExpression::MessageReference { id, attribute }) => {
                    let attribute = attribute.as_ref().map(|it| format!(".{}", it.name));
                    self.read(&all[&(id.name.to_owned() + &attribute.unwrap_or_default())], all);
                }
                Expression::Inline(_) => {}
                Expression::Select { selector, variants } => {
                    if let InlineExpression::VariableReference { id } = selector {
                        self.choosing.insert(id.name.into());
                    }
                    for variant in variants {
                        if let VariantKey::Identifier { name } = variant.key
                            && !PLURALS.contains(&name)
                        {
                            self.cases.insert(name.into());
                        }
                        self.read(&variant.value, all);
                    }
                }
            }
        }
    }

    fn all(&self) -> Names {
        &self.shown | &self.choosing
    }
}

/// What the source says: each `say!` and `sentence!` with its variables, and every other string.
#[derive(Default)]
struct Source {
    uses: Vec<(String, Names)>,
    strings: Names,
}

impl Source {
    fn read_folder(&mut self, folder: &Path) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            match path.extension() {
                _ if path.file_stem().is_some_and(|it| it == "tests") => {}
                None => self.read_folder(&path),
                Some(it) if it == "rs" => {
                    self.read(fs::read_to_string(path).unwrap().parse().unwrap())
                }
                Some(_) => {}
            }
        }
    }

    fn read(&mut self, stream: TokenStream) {
        let tokens = Vec::from_iter(stream);
        let word = |token: &TokenTree| token.to_string().trim_matches('"').to_owned();
        for (at, token) in tokens.iter().enumerate() {
            match (&tokens[..at], token) {
                (_, TokenTree::Literal(_)) => self.strings.extend([word(token)]),
                ([.., TokenTree::Ident(name), TokenTree::Punct(mark)], TokenTree::Group(group))
                    if mark.as_char() == '!' && (name == "say" || name == "sentence") =>
                {
                    let inside = Vec::from_iter(group.stream());
                    let is_comma =
                        |it: &TokenTree| matches!(it, TokenTree::Punct(it) if it.as_char() == ',');
                    let names =
                        inside.split(is_comma).skip(1).filter_map(|it| it.first().map(word));
                    if let TokenTree::Literal(_) = inside[0] {
                        self.uses.push((word(&inside[0]), names.collect()));
                    }
                    self.read(group.stream());
                }
                (_, TokenTree::Group(group)) => self.read(group.stream()),
                _ => {}
            }
        }
    }
}

/// The message `id` in each of its variants, with `filler` for what is only shown.
fn variants(language: Language, id: &str, all: &Patterns, filler: &str) -> Vec<String> {
    let Placeholders { shown, choosing, cases } = Placeholders::of(id, all);
    let counts = [0, 1, 2, 3, 11, 100, 1_000_000].map(FluentValue::from);
    let format = |choice: FluentValue<'_>| {
        let choices = choosing.iter().map(|name| (name.as_str(), choice.clone()));
        let fillers = shown.difference(&choosing).map(|name| (name.as_str(), filler.into()));
        let text =
            sentence::formatted(&language.loaded().messages, id, &choices.chain(fillers).collect());
        text.unwrap_or_else(|| panic!("{id} is broken in {language:?}"))
    };
    counts.into_iter().chain(cases.iter().map(FluentValue::from)).map(format).collect()
}

#[test]
fn the_source_uses_every_english_message_and_gives_it_its_variables() {
    let english = patterns(Language::english().0.files);
    let mut source = Source::default();
    source.read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    for (id, given) in &source.uses {
        assert!(english.contains_key(id), "{id} is missing");
        assert_eq!(&Placeholders::of(id, &english).all(), given, "{id}");
    }
    // The test of the registered commands counts their descriptions.
    for id in english.keys().filter(|id| !id.starts_with("command-")) {
        assert!(source.strings.contains(id.trim_end_matches(".fix")), "{id} is not used");
    }
    let is_refusal = |id: &&String| {
        ["problem-", "mistake-", "limit-", "usage-"].iter().any(|it| id.starts_with(it))
    };
    for id in english
        .keys()
        .filter(is_refusal)
        .filter(|id| !id.contains('.') && *id != "problem-at-value")
    {
        assert!(english.contains_key(&format!("{id}.fix")), "{id} has no fix");
    }
}

#[test]
fn every_language_has_the_english_messages_with_their_placeholders_and_notation() {
    let (english, exempt) = (patterns(Language::english().0.files), patterns(&[ENGLISH_ONLY]));
    let wanted = Names::from_iter(english.keys().filter(|id| !exempt.contains_key(*id)).cloned());
    for language in Language::all().filter(|&it| it != Language::english()) {
        let own = patterns(language.0.files);
        assert_eq!(
            &wanted ^ &own.keys().cloned().collect(),
            Names::new(),
            "missing or unused in {language:?}"
        );
        for id in &wanted {
            let (mut theirs, mut ours) =
                (Placeholders::of(id, &english), Placeholders::of(id, &own));
            assert!(ours.all().is_subset(&theirs.all()), "{id} in {language:?}");
            // `$english` is untranslated text, which a language may do without.
            theirs.shown.remove("english");
            ours.shown.remove("english");
            assert_eq!(
                (ours.shown, ours.cases),
                (theirs.shown, theirs.cases),
                "{id} in {language:?}"
            );

            let notation = |language, all| -> Names {
                let texts = variants(language, id, all, "x");
                texts
                    .iter()
                    .flat_map(|it| it.split('`').skip(1).step_by(2))
                    .map(str::to_owned)
                    .collect()
            };
            let lost = &notation(Language::english(), &english) - &notation(language, &own);
            assert_eq!(lost, Names::new(), "notation that {id} lost in {language:?}");
        }
    }
}

#[test]
fn every_message_closes_its_styles_and_fits_its_place_in_discord() {
    let rooms = [
        ("button-", 80),
        ("form-", 45),
        ("hint-table", 50),
        ("hint-", 96),
        ("menu-", 96),
        ("command-", 100),
        ("help-", 1_700),
        ("", 400),
    ];
    for language in Language::all() {
        let all = patterns(language.0.files);
        for id in all.keys() {
            let room = rooms.iter().find(|(kind, _)| id.starts_with(kind)).unwrap().1;
            let marks = if language.is_right_to_left() && id.starts_with("form-") { 5 } else { 0 };
            for text in variants(language, id, &all, "thirteen long") {
                let words: String = text.split('`').step_by(2).collect();
                let is_closed = text.matches('`').count().is_multiple_of(2)
                    && words.matches("**").count().is_multiple_of(2);
                assert!(is_closed, "{id} in {language:?}: {text}");
                assert!(
                    text.encode_utf16().count() + marks <= room,
                    "{id} in {language:?}: {text}"
                );
            }
        }
    }
}

#[test]
fn a_broken_or_missing_message_is_worded_in_english() {
    let files = &["button-roll = Würfeln\ngroup-full = Nur { $typo }\nbutton-close = Zu {\n"];
    let language =
        Language(Box::leak(Box::new(Folder { code: "de", files, loaded: OnceLock::new() })));
    let texts = [
        say!("button-roll"),
        say!("button-close"),
        say!("button-view"),
        say!("group-full", most = 1200_u32),
    ];
    assert_eq!(
        texts.map(|text| text.bare(language)),
        ["Würfeln", "Close", "View", "Nothing was rolled: a group roll lists at most 1.200 rolls."]
    );
}

#[test]
fn a_locale_gives_its_language_or_a_related_one_or_english() {
    let locales = ["de", "es-419", "es-ES", "pt-BR", "pt-PT", "en-GB", "ja", "", "dev"];
    let codes = ["de", "es", "es", "pt-BR", "pt-BR", "en", "en", "en", "en"];
    assert_eq!(locales.map(|it| Language::of_locale(it).code()), codes);
}
