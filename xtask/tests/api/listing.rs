//! From a crate's source to its promises. A line does not depend on its file, on the names of
//! arguments, or on anything that can be added without breaking a caller.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use quote::ToTokens;
use syn::{visit::Visit, *};

#[derive(Default)]
pub(crate) struct Listing {
    pub(crate) lines: BTreeSet<String>,
    /// The types of other projects that those lines name.
    pub(crate) foreign: Vec<String>,
    public: BTreeSet<String>,
    /// The crate of each name that the file in hand imports.
    imports: BTreeMap<String, String>,
}

fn text(tokens: impl ToTokens) -> String {
    let tight = [
        (" :: ", "::"),
        (" :", ":"),
        (" ,", ","),
        (" ;", ";"),
        ("& ", "&"),
        (" <", "<"),
        ("< ", "<"),
        (" >", ">"),
        (" (", "("),
        ("->(", "-> ("),
        (",(", ", ("),
        (":(", ": ("),
    ];
    tight
        .iter()
        .fold(tokens.to_token_stream().to_string(), |text, (from, to)| text.replace(from, to))
}

fn has(attributes: &[Attribute], meta: &str) -> bool {
    attributes.iter().any(|it| text(&it.meta) == meta)
}

fn is_shown(attributes: &[Attribute]) -> bool {
    !has(attributes, "doc(hidden)") && !has(attributes, "cfg(test)")
}

fn is_public(visibility: &Visibility, attributes: &[Attribute]) -> bool {
    matches!(visibility, Visibility::Public(_)) && is_shown(attributes)
}

/// The items of each module, with the path by which they are reached.
fn modules(items: Vec<Item>, prefix: String, folder: &Path, all: &mut Vec<(String, Vec<Item>)>) {
    for item in &items {
        let Item::Mod(ItemMod { ident, content, vis, attrs, .. }) = item else { continue };
        if is_shown(attrs) {
            let folder = folder.join(ident.to_string());
            let inner =
                content.clone().map_or_else(|| read(&folder.with_extension("rs")), |it| it.1);
            let prefix =
                if is_public(vis, attrs) { format!("{prefix}{ident}::") } else { prefix.clone() };
            modules(inner, prefix, &folder, all);
        }
    }
    all.push((prefix, items));
}

fn read(file: &Path) -> Vec<Item> {
    parse_file(&fs::read_to_string(file).unwrap()).unwrap().items
}

/// Each name that a `use` brings, with the first word of its path.
fn imported(tree: &UseTree, root: Option<&Ident>) -> Vec<(String, String)> {
    match tree {
        UseTree::Path(path) => {
            let names = imported(&path.tree, root.or(Some(&path.ident)));
            let named =
                |(name, root)| (if name == "self" { text(&path.ident) } else { name }, root);
            names.into_iter().map(named).collect()
        }
        UseTree::Group(group) => group.items.iter().flat_map(|it| imported(it, root)).collect(),
        UseTree::Name(UseName { ident }) | UseTree::Rename(UseRename { rename: ident, .. }) => {
            vec![(text(ident), text(root))]
        }
        UseTree::Glob(_) => vec![("*".into(), text(root))],
    }
}

fn is_ours(root: &str) -> bool {
    ["std", "crate", "self", "super"].contains(&root) || root.starts_with("go_")
}

impl Listing {
    pub(crate) fn of(root: &Path) -> Listing {
        let mut listing = Listing::default();
        let mut all = Vec::new();
        modules(read(root), String::new(), root.parent().unwrap(), &mut all);
        for item in all.iter().flat_map(|it| &it.1) {
            if let Item::Struct(ItemStruct { ident, vis, attrs, .. })
            | Item::Enum(ItemEnum { ident, vis, attrs, .. }) = item
            {
                listing.public.extend(is_public(vis, attrs).then(|| text(ident)));
            }
        }
        for (prefix, items) in &all {
            let uses =
                items.iter().filter_map(|it| if let Item::Use(it) = it { Some(it) } else { None });
            listing.imports = uses.flat_map(|it| imported(&it.tree, None)).collect();
            items.iter().for_each(|item| listing.item(prefix, item));
        }
        listing
    }

    fn say(&mut self, owner: &str, promise: String) {
        self.lines.insert(format!("{owner}: {}", promise.trim()));
    }

    fn item(&mut self, prefix: &str, item: &Item) {
        let name = |ident: &Ident| format!("{prefix}{ident}");
        match item {
            Item::Struct(it) if is_public(&it.vis, &it.attrs) => {
                self.data(&name(&it.ident), format!("struct{}", text(&it.generics)), &it.attrs);
                let mut names = Vec::new();
                let mut is_whole = !has(&it.attrs, "non_exhaustive");
                for (field, member) in it.fields.iter().zip(it.fields.members()) {
                    is_whole &= is_public(&field.vis, &field.attrs);
                    if is_public(&field.vis, &field.attrs) {
                        let ty = self.checked(&field.ty);
                        self.say(&name(&it.ident), format!("field {}: {ty}", text(&member)));
                        names.push(text(member));
                    }
                }
                if is_whole {
                    self.say(&name(&it.ident), format!("only {}", names.join(", ")));
                }
            }
            Item::Enum(it) if is_public(&it.vis, &it.attrs) => self.variants(&name(&it.ident), it),
            Item::Trait(it) if is_public(&it.vis, &it.attrs) => self.methods(&name(&it.ident), it),
            Item::Impl(it) if is_shown(&it.attrs) => self.implementation(it),
            Item::Fn(it) if is_public(&it.vis, &it.attrs) => {
                self.function(&name(&it.sig.ident), &it.sig)
            }
            Item::Const(ItemConst { ident, ty, vis, attrs, .. })
            | Item::Static(ItemStatic { ident, ty, vis, attrs, .. })
            | Item::Type(ItemType { ident, ty, vis, attrs, .. })
                if is_public(vis, attrs) =>
            {
                let ty = self.checked(ty);
                self.say(&name(ident), ty);
            }
            Item::Use(it) if is_public(&it.vis, &it.attrs) => {
                for (name, root) in
                    imported(&it.tree, None).into_iter().filter(|it| it.1.starts_with("go_"))
                {
                    self.say(&name, format!("use {root}"));
                }
            }
            _ => {}
        }
    }

    fn data(&mut self, owner: &str, kind: String, attributes: &[Attribute]) {
        self.say(owner, kind);
        for derive in attributes.iter().filter(|it| it.path().is_ident("derive")) {
            derive
                .parse_nested_meta(|it| {
                    self.say(owner, text(it.path.segments.last()));
                    Ok(())
                })
                .unwrap();
        }
    }

    fn variants(&mut self, owner: &str, item: &ItemEnum) {
        self.data(owner, format!("enum{}", text(&item.generics)), &item.attrs);
        for Variant { ident, fields, attrs, .. } in &item.variants {
            let field = |it: &Field| {
                it.ident.as_ref().map_or(String::new(), |it| format!("{it}: "))
                    + &self.checked(&it.ty)
            };
            let parts: Vec<_> = fields.iter().map(field).collect();
            match fields {
                Fields::Unit => self.say(owner, text(ident)),
                Fields::Unnamed(_) => self.say(owner, format!("{ident}({})", parts.join(", "))),
                _ if has(attrs, "non_exhaustive") => {
                    parts.iter().for_each(|it| self.say(owner, format!("{ident} {{ {it}, .. }}")))
                }
                _ => self.say(owner, format!("{ident} {{ {} }}", parts.join(", "))),
            }
        }
        if !has(&item.attrs, "non_exhaustive") {
            let names: Vec<_> = item.variants.iter().map(|it| text(&it.ident)).collect();
            self.say(owner, format!("only {}", names.join(", ")));
        }
    }

    fn methods(&mut self, owner: &str, item: &ItemTrait) {
        let mut required = Vec::new();
        for method in item
            .items
            .iter()
            .filter_map(|it| if let TraitItem::Fn(it) = it { Some(it) } else { None })
        {
            self.function(owner, &method.sig);
            required.extend(method.default.is_none().then(|| text(&method.sig.ident)));
        }
        self.say(
            owner,
            format!("trait: {}, needs only {}", text(&item.supertraits), required.join(", ")),
        );
    }

    fn implementation(&mut self, item: &ItemImpl) {
        let owner = text(&item.self_ty);
        let owner = owner.split('<').next().unwrap().trim_start_matches('&');
        if !self.public.contains(owner) {
            // A conversion to a primitive, as in `impl From<Score> for f64`.
            if let Some((_, path, _)) = &item.trait_
                && text(path).split(['<', '>', '&']).skip(1).any(|it| self.public.contains(it))
                && owner.starts_with(char::is_lowercase)
            {
                self.say(owner, text(path));
            }
            return;
        }
        if let Some((_, path, _)) = &item.trait_ {
            // A trait that no module shows is the crate's own business.
            let first = text(&path.segments[0].ident);
            if self.imports.get(&first).is_some_and(|root| ["crate", "super"].contains(&&**root)) {
                return;
            }
            self.visit_path(path);
            self.say(owner, text(path.segments.last()));
        }
        for member in &item.items {
            match member {
                ImplItem::Fn(it) if is_public(&it.vis, &it.attrs) => self.function(owner, &it.sig),
                ImplItem::Const(it) if is_public(&it.vis, &it.attrs) => {
                    self.say(owner, format!("const {}: {}", it.ident, text(&it.ty)))
                }
                ImplItem::Type(it) => {
                    self.say(owner, format!("type {} = {}", it.ident, text(&it.ty)))
                }
                _ => {}
            }
        }
    }

    fn function(&mut self, owner: &str, signature: &Signature) {
        self.visit_signature(signature);
        let Signature { constness, ident, generics, inputs, output, .. } = signature;
        let input = |it: &FnArg| match it {
            FnArg::Receiver(it) if it.reference.is_none() => "self".into(),
            FnArg::Receiver(it) => text(it),
            FnArg::Typed(it) => text(&it.ty),
        };
        let inputs = inputs.iter().map(input).collect::<Vec<_>>().join(", ");
        self.say(
            owner,
            format!(
                "fn {ident}{}({inputs}) {} {}",
                text(generics),
                text(output),
                text(&generics.where_clause)
            ),
        );
        if constness.is_some() {
            self.say(owner, format!("fn {ident} is const"));
        }
    }

    fn checked(&mut self, ty: &Type) -> String {
        self.visit_type(ty);
        text(ty)
    }
}

impl Visit<'_> for Listing {
    fn visit_path(&mut self, path: &syn::Path) {
        let first = text(&path.segments[0].ident);
        let is_crate = path.segments.len() > 1 && first.starts_with(char::is_lowercase);
        let root = self.imports.get(&first).or(is_crate.then_some(&first));
        if let Some(root) = root.filter(|root| !is_ours(root) && !self.public.contains(&first)) {
            self.foreign.push(format!("{root}::{}", text(path.segments.last())));
        }
        visit::visit_path(self, path);
    }
}
