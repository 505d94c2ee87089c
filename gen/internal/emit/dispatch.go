package emit

import (
	"fmt"
	"slices"
	"strings"

	. "github.com/dave/jennifer/jen"

	"github.com/llvet/llvet/gen/internal/model"
)

// entryPoint is a function of pack.Pack, which the engine calls for each thing of one sort.
type entryPoint struct {
	field, param, paramType string
	body                    func(*dispatcher, *Group)
}

var entryPoints = []entryPoint{
	{"Module", "", "", (*dispatcher).module},
	{"Global", "global", "Global", (*dispatcher).global},
	{"Body", "fn", "Global", (*dispatcher).body},
	{"Instruction", "inst", "Value", (*dispatcher).instruction},
	{"Operation", "v", "Value", (*dispatcher).operation},
	{"Constant", "constant", "Value", func(d *dispatcher, g *Group) { d.emit(g, "constant", d.on("constant")) }},
	{"Node", "node", "Metadata", (*dispatcher).node},
	{"Attribute", "a", "Attribute", (*dispatcher).attribute},
}

// dispatcher writes the code that takes each subject to its checks.
type dispatcher struct {
	*emitter
	checks []*model.Check
	part   func(string) *File
	f      *File
	// emitted counts the checks written so far.
	emitted int
}

func checkParams(more ...Code) []Code {
	return append([]Code{Id("faults").Op("*").Qual(diagPkg, "List"), Id("m").Op("*").Add(irType("Module"))}, more...)
}

// entryPoint returns the name of the function that it wrote, or "" if no check needs it.
func (d *dispatcher) entryPoint(entry entryPoint) string {
	var params []Code
	if entry.param != "" {
		params = append(params, Id(entry.param).Add(irType(entry.paramType)))
	}
	before, name := d.emitted, "check"+entry.field
	d.f = d.part(strings.ToLower(entry.field))
	function := Func().Id(name).Params(checkParams(params...)...).BlockFunc(func(g *Group) { entry.body(d, g) })
	if d.emitted == before {
		return ""
	}
	d.f.Line().Add(function)
	return name
}

// on returns the checks of a subject that has no key.
func (d *dispatcher) on(kind string) []*model.Check { return d.keyed(kind, "") }

func (d *dispatcher) keyed(kind, key string) (checks []*model.Check) {
	for _, check := range d.checks {
		if slices.Contains(check.Subjects, model.Subject{Kind: kind, Key: key}) {
			checks = append(checks, check)
		}
	}
	return checks
}

func (d *dispatcher) keys(kind string) (keys []string) {
	for _, check := range d.checks {
		for _, subject := range check.Subjects {
			if subject.Kind == kind && subject.Key != "" && !slices.Contains(keys, subject.Key) {
				keys = append(keys, subject.Key)
			}
		}
	}
	return keys
}

func (d *dispatcher) emit(g *Group, subject string, checks []*model.Check) {
	for _, check := range checks {
		d.check(g, check, subject)
		d.emitted++
	}
}

// scoped adds the code that fill writes under a header, if that holds any check.
func (d *dispatcher) scoped(g *Group, header *Statement, fill func(*Group)) {
	before := d.emitted
	if block := header.BlockFunc(fill); d.emitted > before {
		g.Add(block)
	}
}

// binding is a variable that checks may use.
type binding struct {
	name       string
	typ, value Code
}

// function writes a function of the bindings, and its call. The compiler inlines
// accessors only in a function that is not too large.
func (d *dispatcher) function(g *Group, name string, bindings []binding, fill func(*Group)) {
	var params []Code
	args := []Code{Id("faults"), Id("m")}
	for _, b := range bindings {
		params, args = append(params, Id(b.name).Add(b.typ)), append(args, b.value)
	}
	before, name := d.emitted, "check"+model.GoName(name)
	if function := Func().Id(name).Params(checkParams(params...)...).BlockFunc(fill); d.emitted > before {
		d.f.Line().Add(function)
		g.Id(name).Call(args...)
	}
}

// call writes checks as a function of their own. The first binding is the subject.
// Neighbours that start with the same condition test it once, and move out of line.
func (d *dispatcher) call(g *Group, name string, checks []*model.Check, bindings ...binding) {
	inner := slices.Clone(bindings)
	for i, b := range inner {
		inner[i].value = Id(b.name)
	}
	d.function(g, name, bindings, func(g *Group) {
		for len(checks) > 0 {
			var guarded []*model.Check
			var releases model.Releases
			guard := checks[0].Guard()
			for ; guard.Value != "" && len(checks) > 0 && checks[0].Guard().Value == guard.Value; checks = checks[1:] {
				rest := *checks[0]
				rest.Steps = rest.Steps[1:]
				guarded, releases = append(guarded, &rest), releases|rest.Releases
			}
			if guarded == nil {
				d.emit(g, bindings[0].name, checks[:1])
				checks = checks[1:]
				continue
			}
			test := If(d.expr(guard)).BlockFunc(func(g *Group) {
				d.call(g, fmt.Sprint(name, " if ", len(checks)), guarded, inner...)
			})
			if !d.everywhere(releases) {
				test = If(d.inReleases(Id("m").Dot("Release"), releases)).Block(test)
			}
			g.Add(test)
		}
	})
}

// byName switches on a string to the checks of each key of a subject. Keys with
// the same checks share a case, and those that end in * are prefixes.
func (d *dispatcher) byName(g *Group, kind string, name Code, bindings ...binding) {
	var cases [][]string
	index := map[string]int{}
	for _, key := range d.keys(kind) {
		identity := fmt.Sprint(d.keyed(kind, key))
		if strings.HasSuffix(key, "*") {
			g.If(matches(name, key)).BlockFunc(func(g *Group) { d.call(g, kind+" prefix "+key, d.keyed(kind, key), bindings...) })
		} else if i, known := index[identity]; known {
			cases[i] = append(cases[i], key)
		} else {
			index[identity], cases = len(cases), append(cases, []string{key})
		}
	}
	d.scoped(g, Switch(name), func(g *Group) {
		for i, keys := range cases {
			g.CaseFunc(func(g *Group) {
				for _, key := range keys {
					g.Lit(key)
				}
			}).BlockFunc(func(g *Group) {
				d.call(g, fmt.Sprint(kind, " ", asciiOnly(keys[0]), " ", i), d.keyed(kind, keys[0]), bindings...)
			})
		}
	})
}

func asciiOnly(text string) string {
	return strings.Map(func(r rune) rune { return min(r, 0x7f) }, text)
}

func each(name string, sequence Code) *Statement { return For(Id(name).Op(":=").Range().Add(sequence)) }

func (d *dispatcher) module(g *Group) {
	d.emit(g, "m", d.on("module"))
	d.scoped(g, each("comdat", Id("m").Dot("AllComdats").Call()), func(g *Group) { d.emit(g, "comdat", d.on("comdat")) })
	d.scoped(g, For(List(Id("name"), Id("node")).Op(":=").Range().Id("m").Dot("AllNamed").Call()), func(g *Group) {
		d.byName(g, "named", Id("name"), binding{"node", irType("Metadata"), Id("node")})
	})
}

// attachments takes the attachments of an owner to their checks.
func (d *dispatcher) attachments(g *Group, kind, owner, ownerType string) {
	d.scoped(g, For(List(Id("_"), Id("a")).Op(":=").Range().Id(owner).Dot("Attachments").Call()), func(g *Group) {
		g.Id("node").Op(":=").Id("m").Dot("Metadata").Call(Id("a").Dot("Node"))
		g.If(Id("node").Dot("IsBroken").Call()).Block(Continue())
		d.byName(g, kind, Id("m").Dot("Text").Call(Id("a").Dot("Name")),
			binding{"attachment", irType("Attachment"), Id("a")}, binding{owner, irType(ownerType), Id(owner)}, binding{"node", irType("Metadata"), Id("node")})
		if kind == "attachment" {
			d.attachedNodes(g)
		}
	})
}

// attachedNodes takes a node to the checks that look at it alone, unless it has passed them lately.
func (d *dispatcher) attachedNodes(g *Group) {
	d.scoped(g, Switch(Id("m").Dot("Text").Call(Id("a").Dot("Name"))), func(g *Group) {
		for i, key := range d.keys("attached") {
			name := fmt.Sprint("attached ", asciiOnly(key), " ", i)
			passed := "passed" + model.GoName(name)
			d.f.Line().Var().Id(passed).Op("=").Qual(irPkg, "NewCache").Types(Qual(packPkg, "Passed")).Call()
			g.Case(Lit(key)).Block(If(List(Id("passed"), Id("before")).Op(":=").List(Id(passed).Dot("Of").Call(Id("m")), Len(Id("faults").Dot("Findings"))), Op("!").Id("passed").Dot("Has").Call(Id("node"))).BlockFunc(func(g *Group) {
				d.call(g, name, d.keyed("attached", key), binding{"attachment", irType("Attachment"), Id("a")}, binding{"node", irType("Metadata"), Id("node")})
				g.If(Len(Id("faults").Dot("Findings")).Op("==").Id("before")).Block(Id("passed").Dot("Add").Call(Id("node")))
			}))
		}
	})
}

func (d *dispatcher) global(g *Group) {
	d.emit(g, "global", d.on("global"))
	d.scoped(g, Switch(Id("global").Dot("Kind").Call()), func(g *Group) {
		for _, kind := range [][3]string{{"function", "fn", "FunctionValue"}, {"variable", "global", "VariableValue"}, {"alias", "global", "AliasValue"}, {"ifunc", "global", "IFuncValue"}} {
			g.Case(irType(kind[2])).BlockFunc(func(g *Group) { d.call(g, kind[0], d.on(kind[0]), binding{kind[1], irType("Global"), Id("global")}) })
		}
	})
	d.attachments(g, "global-attachment", "global", "Global")
}

func (d *dispatcher) body(g *Group) {
	d.emit(g, "fn", d.on("body"))
	d.scoped(g, each("block", Id("m").Dot("Blocks").Call()), func(g *Group) { d.emit(g, "block", d.on("block")) })
}

func (d *dispatcher) instruction(g *Group) {
	inst := []binding{{"inst", irType("Value"), Id("inst")}}
	d.emit(g, "inst", d.on("instruction"))
	d.function(g, "operands", inst, d.operands)
	d.scoped(g, If(Id("inst").Dot("Data").Call().Dot("Attachments").Op("!=").Lit(0)), func(g *Group) {
		d.function(g, "attachments", inst, func(g *Group) { d.attachments(g, "attachment", "inst", "Value") })
	})
	d.scoped(g, If(Id("inst").Dot("Op").Call().Dot("IsCall").Call()), func(g *Group) { d.function(g, "calls", inst, d.calls) })
}

func (d *dispatcher) operands(g *Group) {
	g.For(List(Id("index"), Id("use")).Op(":=").Range().Id("inst").Dot("UseList").Call()).BlockFunc(func(g *Group) {
		g.List(Id("operand"), Id("_")).Op(":=").List(Id("m").Dot("Used").Call(Id("use")), Id("index"))
		d.emit(g, "operand", d.on("operand"))
		d.scoped(g, Switch(Id("operand").Dot("Kind").Call()), func(g *Group) {
			for _, kind := range d.keys("operand") {
				g.Case(irType(model.GoName(kind) + "Value")).BlockFunc(func(g *Group) { d.emit(g, "operand", d.keyed("operand", kind)) })
			}
		})
	})
}

func (d *dispatcher) calls(g *Group) {
	call := binding{"inst", Qual(viewPkg, "Call"), Id("call")}
	g.Id("call").Op(":=").Qual(viewPkg, "Call").Values(Id("Value").Op(":").Id("inst"))
	d.scoped(g, If(Id("name").Op(":=").Id("call").Dot("Intrinsic").Call(), Id("name").Op("!=").Lit("")), func(g *Group) {
		d.call(g, "intrinsic", d.on("intrinsic"), call)
		d.scoped(g, If(Id("call").Dot("Function").Call().Dot("Exists").Call().Op("&&").Id("call").Dot("Fit").Call().Op("!=").Add(irType("Misfit"))), func(g *Group) {
			d.byName(g, "intrinsic", Id("name"), call)
		})
	})
	d.scoped(g, If(Id("name").Op(":=").Id("call").Dot("Callee").Call().Dot("StripCasts").Call().Dot("AsFunction").Call().Dot("Name").Call(), Id("name").Op("!=").Lit("")), func(g *Group) {
		d.byName(g, "callee", Id("name"), call)
	})
	d.arguments(g, call)
	d.scoped(g, For(List(Id("_"), Id("bundle")).Op(":=").Range().Id("call").Dot("Bundles").Call().Dot("All").Call()), func(g *Group) {
		d.byName(g, "bundle", Id("bundle").Dot("Text").Call(), binding{"bundle", irType("Value"), Id("bundle")}, call)
	})
}

// operation serves instructions, constant expressions and debug records alike.
func (d *dispatcher) operation(g *Group) {
	d.scoped(g, Switch(Id("v").Dot("Op").Call()), func(g *Group) {
		for _, form := range d.Forms {
			var groups [][]*model.Op
			for _, pair := range form.Ops {
				checks := d.keyed("op", pair.Key.Value)
				if i := slices.IndexFunc(groups, func(ops []*model.Op) bool { return slices.Equal(d.keyed("op", ops[0].Word), checks) }); i >= 0 {
					groups[i] = append(groups[i], pair.Value)
				} else if checks != nil {
					groups = append(groups, []*model.Op{pair.Value})
				}
			}
			for _, ops := range groups {
				g.CaseFunc(func(g *Group) {
					for _, op := range ops {
						g.Add(opcode(op))
					}
				}).BlockFunc(func(g *Group) {
					d.call(g, "op "+ops[0].Name, d.keyed("op", ops[0].Word), binding{"inst", Qual(viewPkg, form.Name), formView(form, Id("v"))})
				})
			}
		}
	})
}

func (d *dispatcher) node(g *Group) {
	d.emit(g, "node", d.on("node"))
	d.scoped(g, Switch(Id("node").Dot("Kind").Call()), func(g *Group) {
		for _, plain := range [][2]string{{"tuple", "MDTuple"}, {"expression", "DIExpression"}} {
			d.scoped(g, Case(Qual(mdkindPkg, plain[1])), func(g *Group) { d.call(g, plain[0], d.on(plain[0]), binding{"node", irType("Metadata"), Id("node")}) })
		}
		for _, node := range d.Metadata.Nodes {
			d.scoped(g, Case(Qual(mdkindPkg, node.Name)), func(g *Group) {
				d.call(g, node.Name, d.keyed("node-kind", node.Name), binding{"node", Qual(viewPkg, node.Name), nodeView(node, Id("node"))})
			})
		}
	})
}
