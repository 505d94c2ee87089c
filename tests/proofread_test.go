package tests

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/verify"
	"github.com/llvet/llvet/spec"
)

const editable = `%S = type { i32, i32 }
@pair = global %S { i32 1, i32 2 }
@target = global ptr blockaddress(@f, %next)
declare void @takes(ptr byval(i32), ptr align 8)
define i32 @f(i32 %a, i64 %wide, ptr %p) {
entry:
  %sum = add i32 %a, 1
  %x = load i32, ptr %p, align 4
  store i32 %x, ptr %p
  br label %next
next:
  ret i32 %sum
}
define void @g(i32 %b) {
  ret void
}
!named = !{!0, !1}
!0 = distinct !DIAssignID()
!1 = !DILocalVariable(scope: !2)
!2 = !DISubprogram(spFlags: 0)
`

// surgery finds the parts of that module for an edit.
type surgery struct {
	*ir.Module
	*ir.Edits
}

func (s surgery) local(name string) ir.Value {
	for b := range s.Bodies() {
		for _, id := range slices.Concat(b.Args, b.Blocks, b.Insts) {
			if s.Value(id).Text() == name {
				return s.Value(id)
			}
		}
	}
	panic(name)
}

func (s surgery) attribute(param int) *ir.AttrData {
	return &s.Lookup("takes").Attributes().Param(param).All()[0]
}

func (s surgery) declareGlobal(t ir.Type) {
	s.Lookup("pair").Header().ValueType = t.ID
	s.SetOperand(s.Lookup("pair").Value, ir.GlobalOperandInitializer, s.Value(s.AddValue(ir.ValueData{Kind: ir.UndefValue, Type: t.ID})))
}

// breakingEdits holds, for each rule that the readers report, edits that break it.
var breakingEdits = map[string][]func(s surgery){
	"undefined-name": {
		func(s surgery) { s.Remove(s.local("sum")) },
		func(s surgery) { s.SetOperand(s.local("sum"), 0, s.local("b")) },
		func(s surgery) {
			s.SetOperand(s.local("entry").Terminator(), 1, s.Value(s.Lookup("g").Body().Blocks[0]))
		},
	},
	"operand-type": {
		func(s surgery) { s.SetOperand(s.local("sum"), 1, s.local("wide")) },
		func(s surgery) { s.Replace(s.local("a"), s.local("wide")) },
		func(s surgery) { s.SetOperand(s.local("entry").Terminator(), 1, s.local("a")) },
		func(s surgery) { s.SetOperand(s.local("sum"), 0, s.local("x").Next()) },
		func(s surgery) { s.Lookup("pair").Header().ValueType = s.IntType(8).ID },
	},
	"missing-terminator": {
		func(s surgery) { s.Remove(s.local("entry").Terminator()) },
		func(s surgery) { s.Remove(s.local("next").Terminator()) },
		func(s surgery) {
			s.Remove(s.local("sum"))
			s.InsertAfter(s.local("next").Terminator(), s.local("sum").ID)
		},
	},
	"syntax": {func(s surgery) { s.SetOperand(s.local("sum"), 1, s.Value(0)) }},
	"other-release": {
		func(s surgery) { s.Release = release.V15 },
		func(s surgery) { s.declareGlobal(s.Primitive(typekind.X86Mmx)) },
	},
	"duplicate-name": {
		func(s surgery) { s.local("x").Data().Name = s.AddText("sum") },
		func(s surgery) { s.Lookup("g").Data().Name = s.AddText("f") },
	},
	"name-length":            {func(s surgery) { s.local("x").Data().Name = s.AddText(strings.Repeat("x", 2000)) }},
	"named-void":             {func(s surgery) { s.local("x").Next().Data().Name = s.AddText("stored") }},
	"constant-type":          {func(s surgery) { s.SetOperand(s.Lookup("pair").Initializer(), 0, s.Lookup("g").Value) }},
	"local-in-constant":      {func(s surgery) { s.SetOperand(s.Lookup("pair").Initializer(), 0, s.local("a")) }},
	"block-address":          {func(s surgery) { s.SetOperand(s.Lookup("target").Initializer(), 0, s.Lookup("g").Value) }},
	"number-range":           {func(s surgery) { s.declareGlobal(s.IntType(1 << 24)) }, func(s surgery) { s.attribute(1).Int = 1 << 40 }},
	"alignment":              {func(s surgery) { s.attribute(1).Int = 12 }},
	"type-placement":         {func(s surgery) { s.declareGlobal(s.Primitive(typekind.Label).Array(2)) }},
	"target-type-parameters": {func(s surgery) { s.declareGlobal(s.TargetType("amdgcn.named.barrier", nil, nil)) }},
	"type-definition": {func(s surgery) {
		t := s.NewStruct("Loop")
		t.SetBody(false, []ir.TypeID{t.ID}, 0)
		s.declareGlobal(t)
	}},
	"attribute-position": {func(s surgery) {
		set := s.EndAttrSet(s.Attrs.Add(ir.AttrData{Kind: attr.Nounwind}))
		s.Lookup("takes").Header().Attributes = s.AddAttrList([]uint32{0, 0, uint32(set)})
	}},
	"attribute-argument": {func(s surgery) { s.attribute(0).Type = 0 }},
	"metadata-distinct":  {func(s surgery) { s.Metadata(s.Named[0].Nodes[0]).Data().Distinct = false }},
	"metadata-field": {func(s surgery) {
		variable := view.AsDILocalVariable(s.Metadata(s.Named[0].Nodes[1]))
		variable.Refs()[slices.Index(variable.Refs(), uint32(variable.Scope().ID))] = 0
	}},
}

// needNoEdit lists the other rules `on: reader`.
var needNoEdit = []string{
	// These are about how a text is spelled, which a module in memory is not. An edit drops the use-list orders that it upsets.
	"stray-text", "numbering", "target-placement", "float-constant", "use-list-order",
	// The engine reports this one itself, for any module.
	"debug-location-holder",
}

func TestEditsThatAReaderWouldRefuse(t *testing.T) {
	for id, edits := range breakingEdits {
		for i, edit := range edits {
			m, report := loadOne(t, editable, release.V22)
			if report.Verdict != verify.Valid {
				t.Fatal(describe(report))
			}
			s := surgery{m, m.Edit()}
			edit(s)
			if err := s.Commit(); err != nil {
				t.Fatal(err)
			}
			if got := errorsOf(verify.Findings(t.Context(), m, verify.Options{})); !slices.Equal(got, []string{id}) {
				t.Errorf("edit %d for %s breaks %v", i+1, id, got)
			}
		}
	}
}

func TestEveryRuleOfAReaderHasAnEdit(t *testing.T) {
	paths, _ := fs.Glob(spec.Files, "rules/*.yaml")
	count := 0
	for _, path := range paths {
		var file struct {
			Rules []struct {
				ID string
				On yaml.Node
			}
		}
		content, _ := fs.ReadFile(spec.Files, path)
		if err := yaml.Unmarshal(content, &file); err != nil {
			t.Fatal(err)
		}
		for _, rule := range file.Rules {
			if rule.On.Value != "reader" || slices.Contains(needNoEdit, rule.ID) {
				continue
			}
			count++
			if breakingEdits[rule.ID] == nil {
				t.Errorf("no edit breaks %s", rule.ID)
			}
		}
	}
	if count != len(breakingEdits) {
		t.Errorf("the specs have %d such rules, but %d have edits", count, len(breakingEdits))
	}
}
