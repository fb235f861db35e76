use crate::query::keys::{Question, TABLE};
use crate::query::{AnalyzeAnswer, ChancesAnswer, PayAnswer};
use crate::scoring::{Flag, Language, Preset, Rule, Wind};
use crate::{Form, Notation};
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value};
use std::fmt::Display;

const NOTICE: &str =
    "Generated from the Rust types by `SUITWISE_WRITE=1 cargo test --lib generated`. Do not edit.";
const QUESTIONS: [Question; 4] = [Question::Analyze, Question::Score, Question::Pay, Question::Chances];

#[derive(Clone, Copy, PartialEq)]
enum Target {
    TypeScript,
    Python,
}

use Target::{Python, TypeScript};

impl Target {
    fn pick<T>(self, typescript: T, python: T) -> T {
        if self == TypeScript { typescript } else { python }
    }

    fn literals(self, names: impl IntoIterator<Item: Display>) -> String {
        let names = names.into_iter().map(|name| format!("\"{name}\"")).collect::<Vec<_>>();
        self.pick(names.join(" | "), format!("Literal[{}]", names.join(", ")))
    }

    fn type_of(self, schema: &Value) -> String {
        let list = |key| schema[key].as_array().map(|items| items.iter());
        let union = |types: Vec<String>| types.join(" | ");
        if let Some(reference) = schema["$ref"].as_str() {
            let name = reference.rsplit('/').next().unwrap();
            // Python gives the reason for no score as text.
            return self.pick(name, if name == "NoScore" { "str" } else { name }).into();
        } else if let Some(names) = list("enum") {
            return self.literals(names.map(|name| name.as_str().unwrap()));
        } else if let Some(name) = schema["const"].as_str() {
            return self.literals([name]);
        } else if let Some(options) = list("anyOf").or(list("oneOf")) {
            return union(options.map(|option| self.type_of(option)).collect());
        }
        let kinds = list("type").map_or(vec![&schema["type"]], Iterator::collect);
        union(kinds.iter().map(|kind| self.plain(kind.as_str(), schema)).collect())
    }

    fn plain(self, kind: Option<&str>, schema: &Value) -> String {
        let inner = |key| self.type_of(&schema[key]);
        match kind {
            Some("array") if self == TypeScript && schema["minItems"] == 4 => {
                format!("Four<{}>", inner("items"))
            }
            Some("array") => {
                self.pick(format!("Array<{}>", inner("items")), format!("list[{}]", inner("items")))
            }
            Some("object") => format!(
                "{}{}{}",
                self.pick("Record<string, ", "dict[str, "),
                inner("additionalProperties"),
                self.pick(">", "]")
            ),
            Some("string") => self.pick("string", "str").into(),
            Some("integer") => self.pick("number", "int").into(),
            Some("number") => self.pick("number", "float").into(),
            Some("boolean") => self.pick("boolean", "bool").into(),
            Some("null") => self.pick("null", "None").into(),
            _ => self.pick("{ type: string; [key: string]: unknown }", "dict[str, Any]").into(),
        }
    }

    fn doc(self, indent: &str, text: Option<&str>) -> String {
        let Some(text) = text.and_then(|text| text.split("\n\n").next()) else { return String::new() };
        let text = text.trim().replace('\n', " ");
        self.pick(format!("{indent}/** {text} */\n"), format!("{indent}\"\"\"{text}\"\"\"\n"))
    }

    fn field(self, name: &str, kind: &str, optional: bool, doc: Option<&str>) -> String {
        match self {
            TypeScript => {
                format!("{}  {name}{}: {kind};\n", self.doc("  ", doc), if optional { "?" } else { "" })
            }
            Python => format!("    {name}: {kind}\n{}", self.doc("    ", doc)),
        }
    }

    /// A structure's fields come in the order of writing, those that are always there first.
    fn definition(self, name: &str, schema: &Value) -> String {
        let doc = schema["description"].as_str();
        let Some(properties) = schema["properties"].as_object() else {
            let kind = self.type_of(schema);
            return self
                .pick(format!("export type {name} = {kind};\n"), format!("{name}: TypeAlias = {kind}\n"));
        };
        let required: Vec<&str> =
            schema["required"].as_array().into_iter().flatten().flat_map(Value::as_str).collect();
        let optional = properties.keys().map(String::as_str).filter(|key| !required.contains(key));
        let field = |key: &str| {
            let (mut kind, optional) = (self.type_of(&properties[key]), !required.contains(&key));
            if optional && self == Python {
                kind = format!("{} | None = None", kind.trim_end_matches(" | None"));
            }
            self.field(key, &kind, optional, properties[key]["description"].as_str())
        };
        let fields: String = required.iter().copied().chain(optional).map(field).collect();
        // With this, `error` tells a score from the reason for none.
        let tag = if name == "Score" { "  error?: undefined;\n" } else { "" };
        match self {
            TypeScript => format!("{}export interface {name} {{\n{fields}{tag}}}\n", self.doc("", doc)),
            Python => format!(
                "@dataclass(frozen=True, eq=False, repr=False)\nclass {name}(Record):\n{}{fields}",
                self.doc("    ", doc)
            ),
        }
    }

    fn key_type(self, rust: &str) -> String {
        let open = |names: String| self.pick(format!("{names} | (string & {{}})"), "str".into());
        let many = |names: String| self.pick(format!("ReadonlyArray<{}>", open(names)), "Names".into());
        match rust.replace(' ', "").split('<').collect::<Vec<_>>()[..] {
            ["bool"] => self.pick("boolean", "bool").into(),
            ["Whole", _] | ["Han"] | ["Fu"] => self.pick("number", "int").into(),
            ["Spelled"] | ["Vec", "Piece>"] => self.pick("Tiles", "Names").into(),
            ["Piece"] => self.pick("string | number", "str | int").into(),
            ["Wind"] => open(self.literals(Wind::ALL)),
            ["Preset"] => open(self.literals(Preset::ALL)),
            ["Language"] => open(self.literals(Language::ALL)),
            ["Notation"] => open(self.literals(Notation::KNOWN)),
            ["Names"] => many(self.literals(Flag::ALL)),
            ["Vec", "Form>"] => many(self.literals(Form::ALL)),
            _ => panic!("{rust} has no counterpart"),
        }
    }

    /// Python takes the keys that come first as positional arguments.
    fn request(self, question: Question) -> String {
        let keys = TABLE.iter().filter(|key| key.questions.contains(&question));
        let keys = keys.flat_map(|key| key.names.iter().map(|&name| (name, key.meaning_and_type)));
        let keys = keys.chain(Rule::ALL.iter().map(|rule| (rule.name(), (rule.meaning(), "bool"))));
        let keys =
            keys.filter(|(name, _)| self == TypeScript || !["hand", "win", "han", "fu"].contains(name));
        let field = |(name, (meaning, rust))| {
            let optional = !["hand", "han"].contains(&name);
            let or_none = if optional { self.pick(" | null | undefined", " | None") } else { "" };
            self.field(name, &(self.key_type(rust) + or_none), optional, Some(meaning))
        };
        let fields: String = keys.map(field).collect();
        match self {
            TypeScript => format!("export interface {question:?}Request extends WithId {{\n{fields}}}\n"),
            Python => format!("class {question:?}Keys(TypedDict, total=False):\n{fields}"),
        }
    }
}

fn definitions(with_pages: bool) -> Map<String, Value> {
    let mut generator = SchemaSettings::default().for_serialize().into_generator();
    generator.subschema_for::<(AnalyzeAnswer, ChancesAnswer)>();
    if with_pages {
        generator
            .subschema_for::<(PayAnswer, crate::riichi::page::Page, crate::record::Page, Flag, Language)>();
        generator.subschema_for::<(crate::riichi::review::Advice, crate::riichi::needs::Needs)>();
        generator.subschema_for::<crate::riichi::page::LeaksData<'static>>();
    }
    generator.take_definitions(false)
}

fn assert_fresh(path: &str, header: &str, target: Target, mut definitions: Map<String, Value>) {
    if target == Python {
        definitions.retain(|name, _| !["Hand", "TileSet", "Payments", "NoScore"].contains(&name.as_str()));
    }
    let answers = definitions.iter().map(|(name, schema)| target.definition(name, schema));
    let parts: Vec<_> =
        [header.into()].into_iter().chain(QUESTIONS.map(|it| target.request(it))).chain(answers).collect();
    let (path, text) = (format!("{}/{path}", env!("CARGO_MANIFEST_DIR")), parts.join("\n"));
    if std::env::var_os("SUITWISE_WRITE").is_some() {
        std::fs::write(&path, &text).unwrap();
    }
    assert!(std::fs::read_to_string(&path).unwrap() == text, "{path} is stale. {NOTICE}");
}

#[test]
fn the_typescript_types_are_fresh() {
    let header = format!(
        "// {NOTICE}\n\n\
         type Four<Item> = [Item, Item, Item, Item];\n\
         /** One text in any notation, such as `123m406p11z`, or a list of names. Numbers need `notation: \"numbers\"`. */\n\
         export type Tiles = string | readonly string[] | readonly number[];\n\
         /** A request's `id` comes back in its answer. */\n\
         export interface WithId {{\n  id?: unknown;\n}}\n"
    );
    assert_fresh("web/package/generated.ts", &header, TypeScript, definitions(true));
}

#[test]
fn the_python_types_are_fresh() {
    let header = format!(
        "# {NOTICE}\n\
         from __future__ import annotations\n\n\
         from dataclasses import dataclass\n\
         from typing import Literal, TypeAlias, TypedDict\n\n\
         from ._hand import Hand, Names\n\
         from ._records import Payments, Record\n\
         from ._tiles import TileSet\n"
    );
    assert_fresh("python/suitwise/_generated.py", &header, Python, definitions(false));
}
