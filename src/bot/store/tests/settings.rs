//! Settings, macros and button state.

use futures_util::future::join_all;

use super::*;

#[tokio::test]
async fn a_change_touches_one_setting_of_one_server() {
    let store = Store::temporary().await;
    store.configure(1, |settings| settings.dialect = Dialect::Avrae).await.unwrap();
    store.join_servers(&[1, 2, 2]).await.unwrap();
    let changed = store.configure(1, |settings| settings.gm_role = Some(5)).await.unwrap();
    assert_eq!(
        changed,
        Settings { gm_role: Some(5), dialect: Dialect::Avrae, keep_days: None, language: None }
    );
    assert_eq!(store.settings(Some(1)).await.unwrap(), changed);
    assert_eq!(
        store.usable(origin(0, 7)).await.unwrap(),
        Usable { settings: changed, ..Usable::default() }
    );
    for other in [Some(2), Some(3), None] {
        assert_eq!(store.settings(other).await.unwrap(), Settings::default());
    }
    assert_eq!(store.joined_servers().await.unwrap(), [1, 2].into());
}

#[tokio::test]
async fn a_user_sees_their_own_macros_and_then_their_servers() {
    let store = Store::temporary().await;
    let all = [
        saved(Owner::User(1), "axe", "1d12"),
        saved(Owner::User(1), "sword", "1d8"),
        saved(Owner::Server(2), "axe", "1d6"),
        saved(Owner::User(2), "bow", "1d4"),
        saved(Owner::Server(1), "bow", "1d4"),
    ];
    for new in all.iter().rev() {
        assert_eq!(store.save_macro(new).await.unwrap(), Saved::New);
    }
    assert_eq!(store.macros(1, Some(2)).await.unwrap(), all[..3]);
    assert!(store.delete_macro(Owner::User(1), "axe").await.unwrap());
    assert!(!store.delete_macro(Owner::User(1), "bow").await.unwrap());
    assert_eq!(store.macros(1, None).await.unwrap(), all[1..2]);
}

#[tokio::test]
async fn racing_saves_cannot_pass_the_macro_limit_but_may_replace() {
    let store = Store::temporary().await;
    let numbered = |number: u64| saved(Owner::User(1), &format!("m{number}"), "1d6");
    for number in 1..MACRO_LIMIT {
        store.save_macro(&numbered(number)).await.unwrap();
    }
    let last = [1000, 1001, 1002].map(numbered);
    let results = join_all(last.iter().map(|new| store.save_macro(new))).await;
    assert_eq!(results.iter().filter(|result| matches!(result, Ok(Saved::Full))).count(), 2);

    let replacement = Macro { text: "2d6".into(), dialect: Dialect::Avrae, ..numbered(1) };
    assert_eq!(store.save_macro(&replacement).await.unwrap(), Saved::Replaced);
    let macros = store.macros(1, None).await.unwrap();
    assert_eq!((macros.len() as u64, &macros[0]), (MACRO_LIMIT, &replacement));
}

#[tokio::test]
async fn several_macros_are_saved_together_or_not_at_all() {
    let (store, owner) = (Store::temporary().await, Owner::User(1));
    let numbered = |numbers: std::ops::Range<u64>, text| {
        Vec::from_iter(numbers.map(|number| saved(owner, &format!("m{number:03}"), text).into()))
    };
    let texts =
        async || Vec::from_iter(store.macros(1, None).await.unwrap().into_iter().map(|it| it.text));
    assert_eq!(store.save_macros(owner, &numbered(0..150, "d4")).await.unwrap(), Saved::New);
    assert_eq!(store.save_macros(owner, &numbered(100..201, "d6")).await.unwrap(), Saved::Full);
    assert_eq!(texts().await, ["d4"; 150]);
    assert_eq!(store.save_macros(owner, &numbered(100..200, "d6")).await.unwrap(), Saved::Replaced);
    assert_eq!(texts().await, [["d4"; 100], ["d6"; 100]].concat());
}

#[tokio::test]
async fn button_state_stays_in_its_channel_until_it_expires() {
    let store = Store::temporary().await;
    store.stash(origin(1, 1), r#"["2d6",3]"#).await.unwrap();
    store.expire_buttons(now() - DAY).await.unwrap();
    let stashed = |channel| store.stashed::<(String, u8)>(channel, 1);
    assert_eq!(stashed(CHANNEL).await.unwrap(), Some(("2d6".into(), 3)));
    assert_eq!(stashed(8).await.unwrap(), None);
    store.expire_buttons(now() + 1).await.unwrap();
    assert_eq!(stashed(CHANNEL).await.unwrap(), None);
}
