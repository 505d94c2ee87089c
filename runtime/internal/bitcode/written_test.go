package bitcode

import (
	"regexp"
	"testing"

	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/typerecords"
	"github.com/llvet/llvet/runtime/bitstream"
)

// record is a code and its operands.
type record []uint64

func textRecord(code uint64, text string) record {
	r := record{code}
	for _, c := range []byte(text) {
		r = append(r, uint64(c))
	}
	return r
}

func writeRecords(w *bitstream.Writer, all ...record) {
	for _, r := range all {
		w.Record(uint32(r[0]), r[1:]...)
	}
}

func writeBlock(w *bitstream.Writer, id uint32, all ...record) {
	if len(all) > 0 {
		w.Block(id, func() { writeRecords(w, all...) })
	}
}

// The types of a written module.
const (
	i32 = iota
	i32Pointer
	functionType
	functionPointer
	i64
	metadataType
)

func writeTypes(w *bitstream.Writer) {
	writeBlock(w, records.TypesBlock, record{typerecords.CodeNumentry, 6}, record{typerecords.CodeInteger, 32}, record{typerecords.CodePointer, i32},
		record{typerecords.CodeFunction, 0, i32, i32Pointer, i32}, record{typerecords.CodePointer, functionType},
		record{typerecords.CodeInteger, 64}, record{typerecords.CodeMetadata})
}

var definition = record{records.ModuleFunction, functionPointer, 0, 0, 0, 0, 0, 0, 0}

// written is a module as LLVM 3.0 would lay it out, with absolute numbers. Value 0 is the function
// i32 (i32*, i32), whose arguments come after the globals and the constants.
type written struct {
	name                                             string
	lists, early, globals, constants, metadata, body []record
	// want matches the first finding. Without it the module is valid.
	want string
}

func (c written) stream() string {
	var w bitstream.Writer
	w.Block(records.ModuleBlock, func() {
		writeBlock(&w, records.AttributeListsBlock, c.lists...)
		writeBlock(&w, records.ConstantsBlock, c.early...)
		writeTypes(&w)
		if c.body != nil {
			writeRecords(&w, definition)
		}
		writeRecords(&w, c.globals...)
		writeBlock(&w, records.ConstantsBlock, c.constants...)
		writeBlock(&w, records.MetadataBlock, c.metadata...)
		writeBlock(&w, records.FunctionBlock, c.body...)
	})
	return string(w.Bytes())
}

var (
	oneBlock   = record{records.FunctionDeclareblocks, 1}
	returnsArg = record{records.FunctionRet, 2}
)

var writtenCases = []written{
	{name: "old records take their types from pointers", body: []record{
		oneBlock, {records.FunctionGepOld, 1, 2}, {records.FunctionLoad, 3, 3, 0}, {records.FunctionStoreOld, 3, 4, 3, 0},
		{records.FunctionCmpxchgOld, 3, 4, 2, 0, 6, 1}, {records.FunctionCall, 0, 0, 0, 3, 5}, {records.FunctionRet, 6},
	}},
	{name: "an old byval takes its type from the pointer", lists: []record{{records.AttributeListsEntryOld, 1, 1 << 7}},
		globals: []record{{records.ModuleFunction, functionPointer, 0, 1, 0, 1, 0, 0, 0}}},
	{name: "a constant uses a later one", globals: []record{{records.ModuleVariable, i32Pointer, 0, 2, 0, 0, 0}},
		constants: []record{{records.ConstantsSettype, i32}, {records.ConstantsBinop, 0, 2, 2}, {records.ConstantsInteger, 2}}},
	{name: "a constant before the types", early: []record{{records.ConstantsNull}}, constants: []record{{records.ConstantsSettype, i32}, {records.ConstantsBinop, 0, 0, 0}}},
	{name: "a constant uses itself", constants: []record{{records.ConstantsSettype, i32}, {records.ConstantsBinop, 0, 1, 1}, {records.ConstantsBinop, 0, 0, 0}},
		want: `binop record of the constants block, at bit \d+: the constant holds itself`},
	{name: "an initializer of another type", globals: []record{{records.ModuleVariable, i32Pointer, 0, 2, 0, 0, 0}},
		constants: []record{{records.ConstantsSettype, i64}, {records.ConstantsInteger, 2}}, want: `^1 has type i64, but is used as i32`},
	{name: "an initializer that only a function can compute", globals: []record{{records.ModuleVariable, i32Pointer, 0, 3, 0, 0, 0}},
		constants: []record{{records.ConstantsSettype, i32}, {records.ConstantsCast, 9, i32Pointer, 0}, {records.ConstantsBinop, 3, 1, 1}},
		want:      `only inside a function`},
	{name: "attributes past the last parameter", lists: []record{{records.AttributeListsEntryOld, 3, 1}},
		globals: []record{{records.ModuleFunction, functionPointer, 0, 1, 0, 1, 0, 0, 0}}, want: `parameter 3, which does not exist`},
	{name: "attributes for a vast position", lists: []record{{records.AttributeListsEntryOld, 1 << 31, 1}}, want: `past llvet's limit`},
	{name: "metadata that is never defined", metadata: []record{{records.MetadataNode, 9}}, want: `metadata block.*metadata 8 is not defined`},
	{name: "an argument of the wrong type", body: []record{oneBlock, {records.FunctionCall, 0, 0, 0, 2, 2}, returnsArg}, want: `^%1 has type i32, but is used as ptr`},
	{name: "a value that is never defined", body: []record{oneBlock, {records.FunctionRet, 9, i32}}, want: `value 9, which is never defined`},
	{name: "a short record", body: []record{oneBlock, {records.FunctionBinop, 2}}, want: `binop record of the function block, at bit \d+: it has too few operands`},
	{name: "a long record", body: []record{oneBlock, {records.FunctionRet, 2, 2}}, want: `1 operand too many`},
	{name: "an unknown instruction", body: []record{oneBlock, {999}}, want: `record 999 of the function block`},
	{name: "a missing terminator", body: []record{{records.FunctionDeclareblocks, 2}, returnsArg}, want: `2 blocks, but only 1 terminator`},
	{name: "an instruction after the end", body: []record{oneBlock, returnsArg, returnsArg}, want: `after the terminator of the last block`},
	{name: "a vast count of blocks", body: []record{{records.FunctionDeclareblocks, 1 << 40}}, want: `too short for 1099511627776 blocks`},
	{name: "a symbol table that is elsewhere", globals: []record{{records.ModuleSymtabOffset, 7}}, body: []record{oneBlock, returnsArg}, want: `not at word 7`},
	{name: "a layout that the upgrade breaks", want: `i128:128:64`,
		globals: []record{textRecord(records.ModuleTriple, "powerpc64-linux"), textRecord(records.ModuleDatalayout, "E-i64:64:64")}},
	{name: "a layout that the upgrade leaves", globals: []record{textRecord(records.ModuleTriple, "armeb-linux"), textRecord(records.ModuleDatalayout, "E-i64:64:64")}},
	{name: "a missing body", globals: []record{definition}, want: `lacks the body`},
}

func TestWrittenModules(t *testing.T) {
	for _, c := range writtenCases {
		t.Run(c.name, func(t *testing.T) {
			findings := Check(t.Context(), c.stream(), release.Newest, llvmRules())
			if c.want == "" && len(findings) > 0 || c.want != "" && (len(findings) == 0 || !regexp.MustCompile(c.want).MatchString(findings[0].Message)) {
				t.Errorf("want %q, got %+v", c.want, findings)
			}
		})
	}
}

func TestTheOldTypeTablePointsToTheCommand(t *testing.T) {
	var w bitstream.Writer
	w.Block(records.ModuleBlock, func() {
		writeBlock(&w, uint32(typerecords.Old), record{typerecords.CodeNumentry, 1}, record{typerecords.CodeVoid})
	})
	findings := Check(t.Context(), string(w.Bytes()), release.Newest, llvmRules())
	if len(findings) != 1 || !regexp.MustCompile("2\\.9.*`llvet types`").MatchString(findings[0].Message+findings[0].Help) {
		t.Errorf("got %+v", findings)
	}
}

func manyBodies(functions, instructions uint64) string {
	var w bitstream.Writer
	w.Block(records.ModuleBlock, func() {
		w.Record(records.ModuleVersion, 1)
		writeTypes(&w)
		for range functions {
			writeRecords(&w, definition)
		}
		for range functions {
			w.Block(records.FunctionBlock, func() {
				writeRecords(&w, oneBlock)
				for range instructions - 1 {
					w.Record(records.FunctionBinop, 1, 1, 0)
				}
				w.Record(records.FunctionRet, 1)
			})
		}
	})
	return string(w.Bytes())
}
