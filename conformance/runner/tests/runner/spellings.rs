//! Ports whose JSON libraries and consoles have habits of their own.

use negg_protocol::Port;
use negg_runner::select::Selection;
use negg_vectors::Level;
use serde_json::json;

use super::*;

fn respell(value: &mut Value, empty: &Value) {
    match value {
        _ if *value == json!([]) || *value == json!({}) => *value = empty.clone(),
        Value::Number(number) => *value = number.as_f64().into(),
        Value::Array(items) => items.iter_mut().for_each(|it| respell(it, empty)),
        Value::Object(fields) => fields.values_mut().for_each(|it| respell(it, empty)),
        _ => {}
    }
}

type Print = fn(&Value) -> String;

/// The reference, whose replies are printed by `print`.
fn printing(print: Print) -> InProcess {
    let mut port = Port::default();
    InProcess::new(move |line| Some(print(&serde_json::from_str(&port.answer(line)?).unwrap())))
}

#[test]
fn floats_and_other_empty_containers_pass_but_not_in_a_save() {
    let selection = Selection {
        filters: vec!["*/adapter/*".into(), "egg/scene/*".into()],
        ..Selection::default()
    };
    let mut cases = selection.apply(&PUBLISHED).unwrap();
    cases.retain(|case| case.level != Level::Save);
    let captures = |case: &&Case| case.steps.iter().any(|step| step.op() == "capture");
    let save = PUBLISHED.iter().find(captures).unwrap();
    for empty in [json!([]), json!({}), json!(null)] {
        let mut port = spoiled(move |_, reply| respell(reply, &empty));
        assert_eq!(run(&mut port, cases.clone()).tally().passed, cases.len());
        let problem = first_failure(&run(&mut port, [save])).problem.clone();
        assert!(problem.contains("an empty list is []"), "{problem}");
    }
}

#[test]
fn logs_around_a_reply_do_no_harm() {
    let chatty = printing(|reply| {
        let entry = json!({"id": reply["id"], "level": "warn", "error": "low memory"});
        format!("{entry}\n{reply:#}\n[{{main}}] {entry} {reply} done\r")
    });
    assert!(run(&mut connect(chatty), [GOOD, REFUSED].map(case)).is_good());
}

#[test]
fn a_reply_that_cannot_be_read_is_named_and_not_only_timed_out() {
    let prints: [(Print, _); 4] = [
        (|reply| format!("{reply:#}"), "on one line"),
        (
            |reply| reply.to_string().replacen("ls\"", "[1.5] wifi\nls\"", 1),
            "a log line has cut",
        ),
        (
            |reply| reply.to_string().replace("\"id\"", "\"seq\""),
            "lacks the request's \"id\"",
        ),
        (
            |reply| reply.to_string().replace("\"ok\"", "\"good\""),
            "neither a boolean",
        ),
    ];
    for (print, says) in prints {
        let settings = Settings {
            timeout: Duration::ZERO,
            ..Settings::default()
        };
        let fault = Client::connect(printing(print), settings).err().unwrap();
        assert!(fault.to_string().contains(says), "{fault}");
    }
}
