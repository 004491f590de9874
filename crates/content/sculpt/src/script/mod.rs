//! Runs a recipe in a rhai engine that has no clock, no files, no platform maths and a bounded number of steps.

mod args;
mod controls;
mod numbers;
mod paints;
mod rigging;
mod shapes;
mod solids;

use std::any::TypeId;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;

use args::Args;
use determinism::Rng;
use rhai::packages::{self, Package};
use rhai::{Dynamic, Engine, EvalAltResult, Module, ModuleResolver, OptimizationLevel, Position, Scope};
use source_text::Fault;

use crate::Import;
use crate::shape::Shape;
use crate::skeleton::Skeleton;

const VERSION: i64 = 1;
const MAX_BYTES: usize = 4 << 20;
const MAX_STEPS: u32 = 1_000_000;
const MAX_IMPORT_DEPTH: usize = 6;
/// Holds the deepest nest of values that a script can make in its steps. Pages that go unused cost nothing.
const STACK_BYTES: usize = 128 << 20;

/// What a recipe has made so far.
pub(crate) struct Draft {
    pub shape: Shape,
    pub skeleton: Skeleton,
    /// Otherwise the ground shades it.
    pub is_floating: bool,
    rng: Rng,
    versioned: bool,
}

impl Default for Draft {
    fn default() -> Self {
        Self {
            shape: Shape::default(),
            skeleton: Skeleton::default(),
            is_floating: false,
            rng: Rng::new(0, "recipe"),
            versioned: false,
        }
    }
}

/// The functions that recipes can call.
struct Language {
    engine: Engine,
    draft: Rc<RefCell<Draft>>,
    /// Of each import.
    files: Rc<BTreeMap<String, PathBuf>>,
}

impl Language {
    /// Defines `name` for each of the argument counts.
    fn define<T: Clone + 'static>(
        &mut self,
        name: &'static str,
        counts: impl IntoIterator<Item = usize>,
        body: impl Fn(&mut Args, &mut Draft) -> Result<T, String> + Clone + 'static,
    ) {
        for count in counts {
            let (draft, files, body) = (self.draft.clone(), self.files.clone(), body.clone());
            self.engine.register_raw_fn(name, vec![TypeId::of::<Dynamic>(); count], move |call, values| {
                let file = call.call_source().and_then(|source| files.get(source));
                let mut args = Args::new(values, file, call.call_position().line());
                let draft = &mut *draft.borrow_mut();
                let result =
                    if draft.versioned || name == "version" { body(&mut args, draft) } else { Err(unversioned()) };
                result.map_err(|cause| raise(args.fault(format!("{name}: {cause}"))))
            });
        }
    }
}

fn unversioned() -> String {
    format!("a recipe must begin with `version({VERSION});`")
}

/// Carries a fault that is already located through the engine.
fn raise(fault: Fault) -> Box<EvalAltResult> {
    EvalAltResult::ErrorTerminated(Dynamic::from(fault), Position::NONE).into()
}

/// Runs on a thread of its own, so that the caller's stack does not decide which recipes work.
pub(crate) fn run(source: &str, imports: &BTreeMap<String, Import>) -> Result<Draft, Fault> {
    std::thread::scope(|scope| {
        let builder = std::thread::Builder::new().name("recipe".to_owned()).stack_size(STACK_BYTES);
        let thread =
            builder.spawn_scoped(scope, || crash::contain(|| interpret(source, imports))).map_err(Fault::new)?;
        thread.join().map_err(|_| Fault::new("the script engine failed on this recipe"))?.map_err(Fault::new)?
    })
}

fn interpret(source: &str, imports: &BTreeMap<String, Import>) -> Result<Draft, Fault> {
    if imports.values().map(|import| import.source.len()).sum::<usize>() + source.len() > MAX_BYTES {
        return Err(Fault::new(format!("a recipe with its imports may be at most {} MB", MAX_BYTES >> 20)));
    }
    let files = imports.iter().map(|(name, import)| (name.clone(), import.file.clone())).collect();
    let mut language = Language { engine: bounded_engine(), draft: Rc::default(), files: Rc::new(files) };
    language.engine.set_module_resolver(Library { imports: imports.clone(), loaded: RefCell::default() });
    language.define("version", [1], |args, draft| {
        let written = args.value()?;
        draft.versioned = written.as_int() == Ok(VERSION);
        let refusal = || format!("the recipe has format version {written}, and this build reads version {VERSION}");
        draft.versioned.then_some(()).ok_or_else(refusal)
    });
    for define in [controls::define, numbers::define, paints::define, rigging::define, shapes::define, solids::define] {
        define(&mut language);
    }
    language.engine.run(source).map_err(|error| locate(*error, None, imports))?;
    let draft = language.draft.take();
    if draft.versioned { Ok(draft) } else { Err(Fault::new(unversioned()).on_line(Some(1))) }
}

fn bounded_engine() -> Engine {
    let mut engine = Engine::new_raw();
    packages::ArithmeticPackage::new().register_into_engine(&mut engine);
    packages::LogicPackage::new().register_into_engine(&mut engine);
    packages::BasicStringPackage::new().register_into_engine(&mut engine);
    packages::BasicIteratorPackage::new().register_into_engine(&mut engine);
    packages::BasicArrayPackage::new().register_into_engine(&mut engine);
    packages::BasicMapPackage::new().register_into_engine(&mut engine);
    // For names such as `"rib" + i`.
    engine.register_fn("+", |text: &str, number: i64| format!("{text}{number}"));
    engine.set_optimization_level(OptimizationLevel::None).set_fail_on_invalid_map_property(true);
    engine.set_max_call_levels(16).set_max_expr_depths(64, 64);
    engine.set_max_string_size(20_000).set_max_array_size(8000).set_max_map_size(5000);
    // Powers use the platform's maths library, and the others would get round the limits on size.
    for symbol in ["eval", "**", "**=", "curry"] {
        engine.disable_symbol(symbol);
    }
    // Counted here, since the engine's own count starts again in each import.
    let steps = Cell::new(0_u32);
    engine.on_progress(move |_| {
        steps.set(steps.get().saturating_add(1));
        (steps.get() > MAX_STEPS).then_some(Dynamic::UNIT)
    });
    engine
}

/// The innermost cause of `error`, which arose while running the import `source`, or else the recipe.
fn locate(mut error: EvalAltResult, source: Option<&str>, imports: &BTreeMap<String, Import>) -> Fault {
    let line = error.take_position().line();
    let fault = match error {
        EvalAltResult::ErrorInFunctionCall(_, home, inner, _) => return locate(*inner, Some(&home), imports),
        EvalAltResult::ErrorTerminated(token, _) => match token.try_cast::<Fault>() {
            Some(fault) => return fault,
            None => Fault::new(format!("the recipe runs for more than {MAX_STEPS} steps")),
        },
        other => Fault::new(other),
    };
    in_file(fault.on_line(line), source.and_then(|source| imports.get(source)).map(|import| &import.file))
}

fn in_file(fault: Fault, file: Option<&PathBuf>) -> Fault {
    match file {
        Some(file) => fault.in_file(file),
        None => fault,
    }
}

/// Runs each import once.
struct Library {
    imports: BTreeMap<String, Import>,
    /// `None` while it is still running.
    loaded: RefCell<BTreeMap<String, Option<Rc<Module>>>>,
}

impl ModuleResolver for Library {
    fn resolve(
        &self,
        engine: &Engine,
        _: Option<&str>,
        name: &str,
        at: Position,
    ) -> Result<Rc<Module>, Box<EvalAltResult>> {
        let refuse = |cause: String| Box::new(EvalAltResult::ErrorRuntime(cause.into(), at));
        let import = self.imports.get(name).ok_or_else(|| refuse(format!("there is no script `{name}` to import")))?;
        let depth = self.loaded.borrow().values().filter(|module| module.is_none()).count();
        match self.loaded.borrow().get(name) {
            Some(Some(module)) => return Ok(module.clone()),
            Some(None) => return Err(refuse(format!("`{name}` imports itself"))),
            None if depth >= MAX_IMPORT_DEPTH => return Err(refuse("imports are nested too deeply".to_owned())),
            None => {}
        }
        self.loaded.borrow_mut().insert(name.to_owned(), None);
        let module = engine.compile(&import.source).map_err(Box::from).and_then(|mut script| {
            script.set_source(name);
            Module::eval_ast_as_new(Scope::new(), &script, engine)
        });
        let module = Rc::new(module.map_err(|error| raise(locate(*error, Some(name), &self.imports)))?);
        self.loaded.borrow_mut().insert(name.to_owned(), Some(module.clone()));
        Ok(module)
    }
}
