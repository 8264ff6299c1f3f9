//! Opening, migrating, backing up and copying whole databases.

use std::fs;
use std::path::Path;

use super::erasing::leave_traces;
use super::reading::campaign;
use super::*;

fn url(file: &Path) -> String {
    format!("sqlite://{}", file.display())
}

/// A SQLite database at `file` with rows in every table.
async fn filled(file: &Path) -> Store {
    let store = Store::open(&url(file)).await.unwrap();
    campaign(&store).await;
    leave_traces(&store, 4, 200).await;
    store.configure(1, |settings| settings.gm_role = Some(5)).await.unwrap();
    store.check_health().await.unwrap();
    store.erase_user(3).await.unwrap();
    let dump = store.dump().await;
    assert!(copy::TABLES.iter().all(|table| dump.iter().any(|(name, _)| name == table)));
    store
}

#[test]
fn every_migration_file_is_built_in() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations");
    let mut files: Vec<_> = folder.read_dir().unwrap().map(|file| file.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "sql"));
    files.sort();
    let texts = files.iter().map(|file| fs::read_to_string(file).unwrap());
    let built_in = open::MIGRATIONS.iter().map(|migration| migration.sql.as_str().to_owned());
    assert!(texts.eq(built_in), "touch src/bot/store/open.rs after adding a migration");
}

#[tokio::test]
async fn sqlite_is_created_durable_and_with_the_tables_that_a_copy_takes() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("my dice é.db");
    assert!(matches!(Store::open_existing(&url(&file)).await, Err(Error::Missing(_))));
    assert!(!file.exists());

    let store = Store::open(&url(&file)).await.unwrap();
    assert!(file.exists());
    let db = &mut store.write().await.unwrap();
    assert_eq!(sql!("PRAGMA journal_mode").one::<(String,)>(db).await.unwrap().0, "wal");
    assert_eq!(sql!("PRAGMA synchronous").number(db).await.unwrap(), Some(2));
    let tables = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('_sqlx_migrations', 'home')";
    let tables: Vec<(String,)> = sql!(tables).all(db).await.unwrap();
    assert!(tables.iter().map(|(name,)| name).eq(copy::TABLES));
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused_untouched() {
    let (url, folder) = shared().await;
    let store = Store::open(&url).await.unwrap();
    let newer = "UPDATE _sqlx_migrations SET version = 999 WHERE version = 1";
    store.change(sql!(newer)).await.unwrap();
    store.close().await;
    let bytes = || fs::read(folder.path().join("test.db")).ok();
    let before = bytes();
    assert!(matches!(Store::open(&url).await, Err(Error::Newer { found: 999, .. })));
    assert_eq!(bytes(), before);
}

#[tokio::test]
async fn another_programs_database_is_refused_untouched() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("recipes.db");
    let other = open::single(open::sqlite(&file).unwrap()).await.unwrap();
    other.execute("CREATE TABLE recipes (name TEXT)").await.unwrap();
    other.close().await;
    let before = fs::read(&file).unwrap();
    assert!(matches!(Store::open(&url(&file)).await, Err(Error::Foreign)));
    assert_eq!(fs::read(&file).unwrap(), before);
}

#[cfg(unix)]
#[tokio::test]
async fn only_its_owner_can_read_a_new_database_or_a_backup() {
    use std::os::unix::fs::MetadataExt;
    let folder = TempDir::new().unwrap();
    let live = url(&folder.path().join("live.db"));
    let store = Store::open(&live).await.unwrap();
    store.put(d20(1, 1, 5)).await;
    backup(&live, &folder.path().join("copy.db")).await.unwrap();
    let files = folder.path().read_dir().unwrap();
    let modes = files.map(|file| file.unwrap().metadata().unwrap().mode() & 0o777);
    assert_eq!(Vec::from_iter(modes), [0o600; 4]);
}

#[tokio::test]
async fn a_bad_url_is_named_without_its_password() {
    for (url, cause) in [
        ("mysql://me:hunter2@127.0.0.1/dice", "must start with"),
        ("postgres://me:hunter2@127.0.0.1:port/dice", "port"),
        ("sqlite:///no/such/folder/dice.db", "/no/such/folder"),
        ("sqlite:///", "/: is a directory"),
    ] {
        let error = Store::open(url).await.err().unwrap();
        assert!(error.to_string().contains(cause), "{error}");
        assert!(!format!("{error} {error:?}").contains("hunter2"));
    }
}

#[tokio::test]
async fn a_backup_holds_what_was_committed_and_overwrites_nothing() {
    let folder = TempDir::new().unwrap();
    let (live, copy) = (folder.path().join("live.db"), folder.path().join("it's a copy.db"));
    let store = filled(&live).await;
    let mut unfinished = store.write().await.unwrap();
    sql!("DELETE FROM macros").run(&mut unfinished).await.unwrap();

    backup(&url(&live), &copy).await.unwrap();
    let bytes = fs::read(&copy).unwrap();
    assert!(matches!(backup(&url(&live), &copy).await, Err(Error::File { .. })));
    assert_eq!(fs::read(&copy).unwrap(), bytes);
    assert_eq!(Store::open(&url(&copy)).await.unwrap().dump().await, store.dump().await);
}

#[tokio::test]
async fn a_copy_into_postgres_is_exact_and_needs_an_empty_database() {
    let Some(target) = postgres().await else { return };
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("live.db");
    let source = filled(&file).await;
    let expected = source.dump().await;

    assert_eq!(copy(&file, &target, |_| ()).await.unwrap(), expected.len() as u64);
    assert!(matches!(copy(&file, &target, |_| ()).await, Err(Error::Unsuitable(_))));
    let moved = Store::open(&target).await.unwrap();
    assert_eq!(moved.dump().await, expected);
    assert_eq!(moved.put(d20(999, 1, 5)).await, source.put(d20(999, 1, 5)).await);
}

#[tokio::test]
async fn only_a_restored_backup_retires_its_open_seeds_and_only_once() {
    let folder = TempDir::new().unwrap();
    let (live, copy) = (folder.path().join("live.db"), folder.path().join("copy.db"));
    let store = Store::open(&url(&live)).await.unwrap();
    store.start(1, 9, "open").await;
    backup(&url(&live), &copy).await.unwrap();
    let open = async |url: &str| {
        let store = Store::open(url).await.unwrap();
        let session = store.open_session(LOG).await.unwrap().unwrap();
        (store, session)
    };
    for (file, is_used) in [(&live, true), (&copy, false)] {
        if let Some(target) = postgres().await {
            super::copy(file, &target, |_| ()).await.unwrap();
            assert_eq!(open(&target).await.1.faces(2).is_some(), is_used);
        }
        assert_eq!(open(&url(file)).await.1.faces(2).is_some(), is_used);
    }

    let (restored, session) = open(&url(&copy)).await;
    assert_eq!(
        restored.put(d20(2, 1, 5)).await,
        Receipt { first_number: Some(1), ..Receipt::default() }
    );
    restored.end_session(&session, 3).await.unwrap();
    restored.start(4, 9, "next").await;
    assert!(open(&url(&copy)).await.1.faces(5).is_some());
}
