package recorded

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/pack"
	"github.com/llvet/llvet/runtime/verify"
)

// contents is what a reader found in a module, in words that do not depend on its form.
type contents struct {
	lock sync.Mutex
	// things describes each global, instruction, comdat and kept node.
	things map[string]string
	// words holds the attributes, opcodes and kinds of node that occur.
	words map[string]bool
}

// survey reads a valid module with a pack that describes all that it sees.
func survey(t *testing.T, r release.Release, module string) *contents {
	c := &contents{things: map[string]string{}, words: map[string]bool{}}
	surveyor := &pack.Pack{Name: "survey", Global: c.addGlobal, Body: c.addBody, Module: c.addModule}
	report := verify.String(t.Context(), "module", module, verify.Options{Release: r, Packs: []*pack.Pack{surveyor}, Disable: []string{"suspect"}})
	if report.Verdict != verify.Valid {
		t.Fatalf("LLVM %v accepts the module, but llvet says %s", r, summary(report))
	}
	return c
}

func (c *contents) addGlobal(_ *diag.List, m *ir.Module, g ir.Global) {
	c.lock.Lock()
	defer c.lock.Unlock()
	if strings.HasPrefix(g.Name(), "llvm.dbg.") {
		return // LLVM removes these along with their calls.
	}
	h, comdat := g.Header(), ""
	if h.Comdat != 0 {
		comdat = fmt.Sprint(m.Comdats[h.Comdat-1].Name, " ", m.Comdats[h.Comdat-1].Selection)
	}
	c.things["@"+g.Name()] = line(g.Kind(), g.Type(), g.ValueType(), h.Linkage, h.Visibility, h.DLLStorage, h.Thread, h.AddressUse,
		h.Convention, h.CodeModel, h.Sanitizers, g.Align(), h.PrefAlign, g.Section(), m.Text(h.Partition), g.GC(), comdat,
		h.Defined, h.Constant, h.ExternallyInitialized, c.attributes(m, g.Attributes()), c.operands(g.Value))
}

func (c *contents) addBody(_ *diag.List, m *ir.Module, fn ir.Global) {
	c.lock.Lock()
	defer c.lock.Unlock()
	for inst := range m.Instructions() {
		c.things[fmt.Sprintf("@%s, instruction %d", fn.Name(), inst.Index())] = c.operation(inst)
	}
	for i, id := range m.Body.Records {
		c.things[fmt.Sprintf("@%s, record %d", fn.Name(), i)] = c.operation(m.Value(id))
	}
}

func (c *contents) addModule(_ *diag.List, m *ir.Module) {
	c.lock.Lock()
	defer c.lock.Unlock()
	for i, node := range slices.Collect(m.NamedNodes("kept")) {
		c.things[fmt.Sprint("kept node ", i)] = c.node(node, 2)
	}
}

// line spells its parts with spaces between.
func line(parts ...any) string { return strings.TrimSpace(fmt.Sprintln(parts...)) }

func (c *contents) word(word fmt.Stringer) string {
	c.words[word.String()] = true
	return word.String()
}

func (c *contents) attributes(m *ir.Module, list ir.AttrList) (all []string) {
	for place, id := range list.Sets() {
		for _, a := range m.AttrSet(ir.AttrSetID(id)).All() {
			all = append(all, line(place, c.word(a.Kind), argument(m, a), limit(m, a), m.Type(a.Type), m.Text(a.Key), m.Text(a.Value)))
		}
	}
	slices.Sort(all)
	return all
}

// limit returns the rest of an attribute's argument.
func limit(m *ir.Module, a ir.AttrData) string {
	if a.Kind == attr.Initializes {
		return line(m.Ranges(&a))
	}
	return line(a.Limit)
}

// argument returns an attribute's number, without what only one of text and bitcode puts into it.
func argument(m *ir.Module, a ir.AttrData) uint64 {
	switch {
	case a.Kind == attr.DeadOnReturn && a.Int == math.MaxUint64:
		return 0
	case a.Kind != attr.Memory:
		return a.Int
	case m.Has(enum.LocationTargetMem0.Releases()):
		return a.Int & 0xfff
	case m.Has(enum.LocationErrnomem.Releases()):
		return a.Int & 0xff
	}
	return a.Int & 0x3f
}

func (c *contents) operation(v ir.Value) string {
	var details string
	switch code := v.Op(); {
	case code.IsCall():
		call := view.AsCall(v)
		details = line(call.Convention(), call.Tail(), c.attributes(v.Module(), call.Attributes()))
	case code == op.ICmp:
		details = line(view.AsICmp(v).Predicate())
	case code == op.FCmp:
		details = line(view.AsFCmp(v).Predicate())
	case code == op.Alloca:
		details = line(view.AsAlloca(v).Allocated(), view.AsAlloca(v).Align())
	case code == op.Load:
		details = line(view.AsLoad(v).Ordering(), view.AsLoad(v).Align())
	case code == op.Store:
		details = line(view.AsStore(v).Ordering(), view.AsStore(v).Align())
	case code == op.Fence:
		details = line(view.AsFence(v).Ordering())
	case code == op.CmpXchg:
		details = line(view.AsCmpXchg(v).Ordering(), view.AsCmpXchg(v).Failure())
	case code == op.AtomicRMW:
		details = line(view.AsAtomicRMW(v).Operation(), view.AsAtomicRMW(v).Ordering())
	}
	for _, a := range v.Attachments() {
		details += " !" + a.Name + " " + c.node(v.Module().Metadata(a.Node), 1)
	}
	return line(v.Type(), c.word(v.Op()), fmt.Sprintf("flags=%#x", uint64(v.Flags())), details, c.operands(v))
}

func (c *contents) operands(user ir.Value) (all []string) {
	for _, operand := range user.Operands().All() {
		all = append(all, c.value(operand))
	}
	return all
}

func (c *contents) value(v ir.Value) string {
	switch {
	case !v.Exists():
		return "-"
	case v.IsGlobal():
		return "@" + v.AsGlobal().Name()
	case v.IsInstruction() || v.IsArgument() || v.IsBlock():
		return line(v.Type(), v.Kind(), v.Index())
	case v.IsInt() && !v.IsNull():
		return line(v.Type(), v.Big())
	case v.Kind() == ir.ExprValue:
		return "(" + c.operation(v) + ")"
	case v.Kind() == ir.MetadataValue:
		return c.node(v.Metadata(), 1)
	case v.Kind() == ir.PtrAuthValue:
		// Text may leave out the last operands, which are then null.
		return line("ptrauth", slices.DeleteFunc(c.operands(v), func(operand string) bool { return strings.HasSuffix(operand, " null") }))
	case v.IsNull():
		return line(v.Type(), "null")
	case v.Type().IsArray() || v.Type().IsVector():
		// Text and bitcode have their own ways to hold these.
		return line(v.Type(), v.IsUndef())
	}
	return line(v.Type(), v.Kind(), c.operands(v))
}

// node describes metadata, and its operands down to a depth.
func (c *contents) node(md ir.Metadata, depth int) string {
	switch {
	case !md.Exists(), md.IsInt() && md.Int() == 0, md.Is(mdkind.MDString) && md.Text() == "", md.Is(mdkind.MDTuple|mdkind.DIExpression) && md.Len() == 0:
		// Bitcode may hold any of these for a field that the text leaves out.
		return "-"
	case md.IsInt():
		return line(md.Int())
	case md.Is(mdkind.MDString):
		return md.Text()
	case md.Is(mdkind.MDValue):
		return c.value(md.Value())
	}
	parts := []string{c.word(md.Kind())}
	switch {
	case depth == 0:
	case md.Is(mdkind.DIExpression):
		for i := range md.Len() {
			parts = append(parts, line(md.Element(i)))
		}
	default:
		parts = append(parts, line(subprogramFlags(md), scalarFields(md)))
		for _, operand := range md.All() {
			parts = append(parts, c.node(operand, depth-1))
		}
	}
	return "(" + strings.Join(parts, " ") + ")"
}
