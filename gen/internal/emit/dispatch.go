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
