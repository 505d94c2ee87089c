package bitcode

import (
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/typekind"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/bitstream"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// body is a function's block.
type body struct {
	function ir.ValueID
	// number is that of the function among the values, and offset where its block starts.
	number int
	offset uint64
	// blocks is known once the body has been read.
	blocks uint64
	// personalityInBody marks a function whose landing pads name its personality.
	personalityInBody bool
}

// bodyReader reads bodies into an overlay.
type bodyReader struct {
	reader
	// blockIsOpen says that the newest block has no terminator so far.
	blockIsOpen bool
	// metUntyped says that some instruction has no type.
	metUntyped bool
	// lastLocation is the last !dbg.
	lastLocation ir.MetadataID
	// length is that of the body, in bits.
	length uint64
	// nextUnnamed is the number of the next local, as long as none has a name.
	nextUnnamed uint32
	hasNames    bool
}

// ReadBody implements engine.BodyReader.
func (r *bodyReader) ReadBody(index int) {
	m, b := r.M, &r.bodies[index]
	fn := m.Value(b.function).AsGlobal()
	r.Rewind(r.module)
	r.blockIsOpen, r.metUntyped, r.lastLocation, r.class, r.help, r.firstSkipped = false, false, 0, 0, "", place{}
	m.Body.Attachments = append(m.Body.Attachments, fn.Attachments()...)
	m.Body.Function = b.function
	for i, t := range fn.ValueType().MemberIDs() {
		m.Body.Args = append(m.Body.Args, m.AddValue(ir.ValueData{Kind: ir.ArgumentValue, Type: t, Pos: fn.Pos(), Index: uint32(i), Name: ir.Str{Offset: uint32(i)}}))
	}
	r.DefineArguments(b.number)
	r.nextUnnamed, r.hasNames = uint32(len(m.Body.Args)), false
	r.stream.Seek(b.offset, records.FunctionBlock)
	r.enterConfined(0)
	r.length = r.stream.Stated()
	if r.kept == nil {
		reserveForBodies(m, r.length, densestBody)
		r.ReserveValues(int(min(r.length/8, 1<<25)) / densestBody)
	}
	for r.next() != bitstream.Failed && r.entry != bitstream.EndBlock {
		if r.entry == bitstream.Record {
			r.record()
		} else {
			r.block()
		}
	}
	m.Body.End = r.At
	if r.Fault == nil && r.stream.Err() == nil {
		r.finish()
	}
	if r.kept != nil && b.personalityInBody {
		fn.UseList()[ir.GlobalOperandPersonality].Value = r.PadPersonality
	}
	switch {
	case !r.report():
		b.blocks = r.Blocks
	case r.kept != nil:
		r.keepFaultyBody()
	default:
		m.Reset()
		m.Body.Function = b.function
	}
}

// The fewest bytes for each value that compilers' output has, in one large body and in all of a module.
const densestBody, densestModule = 3, 7

// reserveForBodies spares an overlay the copying of growing tables, if it is to hold many bits of bodies at once.
func reserveForBodies(m *ir.Module, bits uint64, bytesPerValue int) {
	size := int(min(bits/8, 1<<25))
	if size < 1<<15 {
		return
	}
	m.Values.Reserve(size / bytesPerValue)
	m.Uses.Reserve(2 * size / bytesPerValue)
	m.Attachments.Reserve(size / 20)
	m.Nodes.Reserve(size / 12)
	m.Words.Reserve(size)
	m.Body.Reserve(size / bytesPerValue)
}

func (r *bodyReader) block() {
	switch r.Code {
	case records.ConstantsBlock:
		r.constants()
	case records.MetadataBlock:
		r.metadata(false)
	case records.AttachmentsBlock:
		r.records(r.attachments)
	case records.SymtabBlock:
		r.hasNames = true
		r.records(r.symbol)
	case records.UseListsBlock:
		r.records(r.useOrder)
	default:
		r.stream.Skip()
	}
}

func (r *bodyReader) record() {
	m := r.M
	switch r.Code {
	case records.FunctionDebugLoc:
		node := ir.NodeData{Pos: r.lastInstruction().Pos()}
		records.DecodeFunctionNode(r.Decoder, &node)
		r.lastLocation = ir.MetadataID(m.Nodes.Add(node))
		r.SettleNode(r.lastLocation)
		if r.Fault != nil {
			r.unsettled = r.lastLocation
			return
		}
		if location := view.AsDILocation(m.Metadata(r.lastLocation)); !location.Scope().Exists() {
			r.lastLocation = 0
		} else if !location.Scope().Is(mdkind.AnyNode) || !location.InlinedAt().Is(mdkind.AnyNode|mdkind.MDNull) {
			r.Fail("the scope of a location must be a node")
		}
		fallthrough
	case records.FunctionDebugLocAgain:
		if inst := r.lastInstruction(); inst.Exists() && r.lastLocation != 0 && !inst.Data().HasAttachments() {
			m.Attach(inst.Data(), ir.Attachment{Name: "dbg", Node: r.lastLocation, At: inst.Pos()})
		}
	case records.FunctionDeclareblocks:
		r.declareBlocks(records.ReadFunctionDeclareblocks(r.Decoder))
	case records.FunctionBlockaddrUsers:
		if r.checkKnown() {
			records.ReadFunctionBlockaddrUsers(r.Decoder)
		}
	case records.FunctionOperandBundle:
		if tag := records.ReadFunctionOperandBundle(r.Decoder); tag < uint64(len(r.bundleTags)) {
			r.Bundle(r.bundleTags[tag])
		} else {
			r.Failf("the tag %d is not defined", tag)
		}
	default:
		r.operation()
	}
}

// operation reads an instruction or a debug record, straight into its place among the values.
func (r *bodyReader) operation() {
	m := r.M
	// Each operand adds at most one value, and those that a short record lacks a few more, so v stays good.
	if need := r.Len() + 16; m.Values.Room() < need {
		m.Values.Reserve(need)
	}
	value, v := m.NewValue(ir.InstructionValue, 0, r.At)
	id := uint32(value)
	if !records.DecodeFunctionOperation(r.Decoder, v) {
		r.checkKnown()
		m.Values.Truncate(id)
		return
	}
	r.Commit(v, id+1)
	switch {
	case !r.Sound():
	case v.Op.IsRecord():
		next := r.lastInstruction().Data()
		v.Kind, v.Type, v.Block, v.Index = ir.RecordValue, ir.TypeID(typekind.Void), next.Block, next.Index
		m.Body.Records = append(m.Body.Records, value)
	default:
		r.instruction(m.Value(value), v)
	}
}

// lastInstruction returns the instruction that the current record is about.
func (r *bodyReader) lastInstruction() ir.Value {
	if insts := r.M.Body.Insts; len(insts) > 0 {
		return r.M.Value(insts[len(insts)-1])
	}
	r.Fail("no instruction comes before it")
	return r.M.Value(0)
}

func (r *bodyReader) declareBlocks(count uint64) {
	switch {
	case r.Blocks != 0:
		r.Fail("the blocks are declared twice")
	case count > r.length/2: // the shortest record has two bits
		r.Failf("the body is too short for %s", diag.Count(count, "block"))
	default:
		r.FirstBlock, r.Blocks = ir.ValueID(r.M.Values.Len()), count
		blocks := r.M.Values.Extend(int(count))
		for i := range blocks {
			blocks[i].Kind, blocks[i].Type = ir.BlockValue, ir.TypeID(typekind.Label)
		}
	}
}

func (r *bodyReader) instruction(inst ir.Value, d *ir.ValueData) {
	m := r.M
	if !r.blockIsOpen {
		if started := uint64(len(m.Body.Blocks)); started < r.Blocks {
			block := r.FirstBlock + ir.ValueID(started)
			own := m.Value(block).Data()
			own.Pos, own.Name.Offset = r.At, r.nextNumber(own.Name)
			m.StartBlock(block)
		} else {
			r.Fail("it comes after the terminator of the last block")
			return
		}
	}
	code := d.Op
	if r.Waiting() {
		r.Fail("it comes between an operand bundle and its call")
	} else if code.IsCall() {
		r.upgradeCall(view.Call{Value: inst})
	} else if code == op.Phi && m.Has(release.ExpandedEdgesBreak) {
		r.checkExpandedEdges(inst)
	}
	t := m.Type(d.Type)
	if !t.Exists() {
		t = view.ResultType(inst)
	}
	// A rule will say why an instruction has no type. What uses it makes no more noise.
	d.Type = t.ID
	if r.metUntyped {
		d.Broken = inst.Operands().Find(func(v ir.Value) bool { return v.Exists() && !v.Type().Exists() }).Exists()
	}
	r.metUntyped, r.blockIsOpen = r.metUntyped || !t.Exists(), !code.IsTerminator()
	m.Append(inst.ID)
	if !t.IsVoid() {
		d.Name.Offset = r.nextNumber(d.Name)
		r.Define(inst.ID)
	}
}

func (r *bodyReader) attachments() {
	body := &r.M.Body
	if r.Len()%2 == 0 {
		for fn := r.M.Function(); r.Left() > 0; {
			// Only its position tells an attachment from an equal one.
			at := fn.Pos() + ir.Pos(len(body.Attachments))
			body.Attachments = append(body.Attachments, r.attachment(at))
		}
	} else if index := r.Number(); index >= uint64(len(body.Insts)) {
		r.Failf("the function has no instruction %d", index)
	} else if !r.Node(r.Operand(2)).Is(mdkind.MDValue) {
		// Old files could attach a local, which the reader drops.
		r.attachAll(r.M.Value(body.Insts[index]))
	}
}

func (r *bodyReader) finish() {
	m := r.M
	r.place.block = records.FunctionBlock
	if r.Waiting() {
		r.Fail("an operand bundle has no call")
	}
	r.SettleValues()
	if r.Fault != nil {
		r.blame(records.FunctionBlock, r.At)
		return
	}
	if ended := uint64(len(m.Body.Blocks)); r.blockIsOpen || ended < max(r.Blocks, 1) {
		// Only terminators part the blocks, so nothing tells which one lacks its own.
		if r.blockIsOpen {
			ended--
		}
		r.Failf("%v has %s, but only %s", m.Function(), diag.Count(r.Blocks, "block"), diag.Count(ended, "terminator"))
		r.help = "end every block with a terminator such as ret, br or unreachable"
		return
	}
	if r.hasNames {
		m.NumberLocals(&m.Body)
	}
	r.ReportMismatches(r.faults)
}
