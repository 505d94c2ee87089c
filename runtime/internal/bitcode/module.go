package bitcode

import (
	"context"
	"errors"
	"strings"

	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/typerecords"
	"github.com/llvet/llvet/runtime/bitstream"
	"github.com/llvet/llvet/runtime/build"
	"github.com/llvet/llvet/runtime/decode"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/typetable"
)

// moduleReader reads all of a module but its bodies.
type moduleReader struct {
	*reader
	ctx    context.Context
	groups map[uint32]group
	// attributes is a buffer for those of one group.
	attributes []ir.AttrData
	// operands holds, for each use of a global, one more than the number of its value.
	operands []globalOperand
	// bodiesMet counts the bodies that have been met.
	bodiesMet int
	// symtabWord is where the module says that its symbol table starts, until that is met.
	symtabWord uint64
	// asmProperties holds those of the next record of assembly.
	asmProperties [][2]string
}

type globalOperand struct {
	use    uint32
	number uint64
	// want is the type that the value must have, if any.
	want ir.TypeID
	// optional says that LLVM does without the value if it is never defined.
	optional bool
}

func (r *moduleReader) read() {
	r.kinds.all, r.expanded = map[uint32]string{}, map[ir.ValueID]bool{}
	r.enterConfined(r.share)
	// Room that stays unused costs no memory, but growing would leave copies behind.
	size := r.sizeHint() / 8
	r.M.Values.Reserve(size / 32)
	r.M.Uses.Reserve(size / 16)
	r.M.Globals.Reserve(size / 96)
	r.M.Attrs.Reserve(size / 96)
	r.M.AttrSets.Reserve(size / 256)
	r.M.Words.Reserve(size / 16)
	r.M.Comdats, r.bodies = make([]ir.Comdat, 0, size/256), make([]body, 0, size/256)
	for r.ctx.Err() == nil {
		switch r.next() {
		case bitstream.Record:
			r.record()
		case bitstream.SubBlock:
			r.block()
		case bitstream.EndBlock:
			r.finish()
			return
		default:
			return
		}
	}
}

func (r *moduleReader) record() {
	d, m := r.Decoder, r.M
	var g decode.Global
	switch r.Code {
	case records.ModuleVersion:
		r.RelativeIDs, r.HasStrtab = records.ReadModuleVersion(d)
	case records.ModuleTriple:
		m.Triple = m.Text(records.ReadModuleTriple(d))
	case records.ModuleDatalayout:
		m.Layout = ir.ParseLayout(m.Text(records.ReadModuleDatalayout(d)))
		m.Layout.At = r.At
	case records.ModuleSectionName:
		r.Sections = append(r.Sections, records.ReadModuleSectionName(d))
	case records.ModuleGcName:
		r.Collectors = append(r.Collectors, records.ReadModuleGcName(d))
	case records.ModuleSymtabOffset:
		r.symtabWord = records.ReadModuleSymtabOffset(d)
	case records.ModuleComdat:
		name, selection := records.ReadModuleComdat(d)
		r.spend(int64(name.Len/bytesPerItem), "the names of comdats")
		m.Comdats = append(m.Comdats, ir.Comdat{Name: m.Text(name), Selection: selection, At: r.At})
	case records.ModuleSourceFilename, records.ModuleAsm, records.ModuleAsmProperty:
		if r.kept != nil {
			r.keepRecord()
		}
	default:
		if records.DecodeModuleGlobal(d, &g) && r.Sound() {
			r.define(&g)
		}
	}
}

func (r *moduleReader) block() {
	switch r.Code {
	case records.TypesBlock:
		r.types()
	case records.AttributeGroupsBlock:
		if r.Types == nil && r.producer == "" && r.isOldTypeTable() {
			r.Fail("it is the type table of LLVM 2.9 or earlier, which no current LLVM reads")
			r.help = "`llvet types` lists the table; llvm-dis of LLVM 3.0 turns the module into text"
		}
		r.records(r.attributeGroup)
	case records.AttributeListsBlock:
		r.records(r.attributeList)
	case records.ConstantsBlock:
		r.constants()
	case records.MetadataBlock:
		r.metadata(true)
	case records.MetadataKindsBlock:
		r.records(r.kind)
	case records.SymtabBlock:
		if r.wordOf(r.stream.Offset()) == r.symtabWord {
			r.symtabWord = 0
		}
		r.records(r.symbol)
	case records.SyncScopesBlock:
		r.Scopes = nil
		r.records(func() { r.Scopes = append(r.Scopes, r.M.AddScope(records.ReadSyncScopesName(r.Decoder))) })
	case records.BundleTagsBlock:
		r.records(func() { r.bundleTags = append(r.bundleTags, records.ReadBundleTagsTag(r.Decoder)) })
	case records.UseListsBlock:
		r.records(r.useOrder)
	case records.SummaryBlock, records.FullSummaryBlock:
		if r.kept != nil {
			r.kept.HasSummary = true
		}
		r.stream.Skip()
	case records.FunctionBlock:
		if r.bodiesMet == len(r.bodies) {
			r.Fail("there are more bodies than functions that have one")
			return
		}
		r.bodies[r.bodiesMet].offset = r.stream.Offset()
		r.bodiesMet++
		r.stream.Skip()
	default:
		r.stream.Skip()
	}
}

// isOldTypeTable looks into a block that has the id of both the old type table and attribute groups.
func (r *moduleReader) isOldTypeTable() bool {
	ahead := r.stream.Fork()
	ahead.Seek(r.stream.Offset(), r.Code)
	ahead.Enter()
	return ahead.Next() == bitstream.Record && ahead.Code == typerecords.CodeNumentry && len(ahead.Ops) > 0 && ahead.Ops[0] > 0
}

func (r *moduleReader) types() {
	if len(r.Types) > 0 {
		r.Fail("the module has a second type table")
	}
	var ops []uint64
	typed, decided := false, false
	r.stream.Enter()
	all, places := make([]typerecords.Record, 0, r.sizeHint()/64), make([]place, 0, r.sizeHint()/64)
	for r.nextRecord() {
		if cap(ops)-len(ops) < r.Len() {
			// The earlier records keep the array that they are in.
			ops = make([]uint64, 0, max(r.Len(), min(2*cap(ops), 1<<13), 64))
		}
		ops = append(ops, r.Rest()...)
		all, places = append(all, typerecords.Record{Code: r.Code, Operands: ops[len(ops)-r.Len():]}), append(places, r.place)
		if r.Code == typerecords.CodePointer || r.Code == typerecords.CodeOpaquePointer {
			typed = typed || r.Code == typerecords.CodePointer
			if !decided && r.M.Has(release.PointersByFirstSpelling) {
				r.M.TypedPointers = typed
			}
			decided = true
		}
	}
	if r.entry != bitstream.EndBlock {
		return
	}
	table, err := typerecords.Decode(typerecords.New, r.M.Release, all)
	if fault := (*typetable.Error)(nil); errors.As(err, &fault) {
		r.Fail(fault.Cause)
		if fault.Record >= 0 {
			r.place = places[fault.Record]
		}
		if fault.Needs != 0 {
			r.Fault = &decode.Fault{Problem: fault.Lacked, Needs: fault.Needs}
		}
		return
	}
	r.Types, r.TypeTable, r.Erased = typerecords.Build(table, r.M), table.Types, typed && !r.M.TypedPointers
	r.M.SealTypes()
	// Constants of type i32 may come before the table, and need their origins too.
	early := r.Values
	r.Values = nil
	for _, id := range early {
		r.Define(id)
	}
}

func (r *moduleReader) define(g *decode.Global) {
	m := r.M
	g.Name = m.Text(g.Symbol)
	r.spend(int64(g.Symbol.Len/bytesPerItem), "the names of globals")
	if g.Kind == ir.FunctionValue {
		r.spend(int64(m.Type(g.ValueType).Count()), "the parameters of functions")
		r.spend(int64(len(m.AttrList(g.Attributes).Sets())), attributeLists)
		r.upgradeFunction(&g.GlobalData)
	}
	global := build.Global(m, &build.Header{GlobalData: g.GlobalData, Kind: g.Kind, At: r.At, Symbol: g.Symbol, Space: g.Space}, 0)
	var want ir.TypeID
	switch g.Kind {
	case ir.VariableValue:
		want = g.ValueType
	case ir.AliasValue:
		want = global.Type().ID
	}
	for i, number := range [...]uint64{g.Initializer, g.Prefix, g.Prologue, g.Personality} {
		if number != 0 {
			r.operands = append(r.operands, globalOperand{global.Data().First + uint32(i), number, want, g.Kind == ir.FunctionValue})
			global.UseList()[i].Pos = r.At
		}
	}
	if g.Kind == ir.FunctionValue && g.Defined {
		r.bodies = append(r.bodies, body{function: global.ID, number: len(r.Values), personalityInBody: g.PersonalityInBody})
		if g.PersonalityInBody {
			global.UseList()[ir.GlobalOperandPersonality].Value = build.Plain(ir.UndefValue, m.IntType(8).PointerIn(0), r.At).ID
		}
	}
	r.Define(global.ID)
}

// finish settles what the module block has left open.
func (r *moduleReader) finish() {
	m := r.M
	r.place.block = records.ModuleBlock
	if r.symtabWord != 0 && r.bodiesMet > 0 {
		r.Failf("its symbol table is not at word %d, where it says", r.symtabWord)
	}
	if r.bodiesMet < len(r.bodies) {
		r.Failf("it lacks the body of %v", m.Value(r.bodies[r.bodiesMet].function))
	}
	for _, operand := range r.operands {
		if r.Fault != nil {
			return
		}
		use := m.Uses.At(operand.use)
		r.blame(records.ModuleBlock, use.Pos)
		if operand.number > uint64(len(r.Values)) {
			if operand.optional {
				continue
			}
			r.Failf("a global uses value %d, which is never defined", operand.number-1)
			return
		}
		use.Value = r.Values[operand.number-1]
		r.needConstant(m.Used(*use))
		r.At = use.Pos
		r.Expect(m.Used(*use), m.Type(operand.want))
	}
	r.SettleValues()
	if r.Fault != nil {
		return
	}
	if upgraded := records.UpgradeLayout(m, m.Layout.Text); upgraded != "" {
		at := m.Layout.At
		m.Layout = ir.ParseLayout(upgraded)
		m.Layout.At = at
		m.SealTypes()
	}
	m.Symbols.Reserve(int(m.Globals.Len()))
	unnamed := uint32(0)
	for global := range m.AllGlobals() {
		if name := global.Data().Name; name.Len != 0 {
			*m.Symbols.Slot(m, name) = global.ID
		} else {
			global.Data().Name = ir.Str{Offset: unnamed}
			unnamed++
		}
		if global.Kind() == ir.FunctionValue && strings.HasPrefix(global.Name(), "llvm.") {
			build.ResolveIntrinsic(global, r.kept != nil)
		}
	}
	r.ReportMismatches(r.faults)
}
