package bitcode

import (
	"encoding/binary"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/typerecords"
	"github.com/llvet/llvet/runtime/bitstream"
	"github.com/llvet/llvet/runtime/diag"
)

// sharedSignature declares so many functions of one type with 1,000 parameters.
func sharedSignature(functions int) string {
	var w bitstream.Writer
	w.Block(records.ModuleBlock, func() {
		signature := append(record{typerecords.CodeFunction, 0, i32}, make(record, 1000)...)
		writeBlock(&w, records.TypesBlock, record{typerecords.CodeNumentry, 2}, record{typerecords.CodeInteger, 32}, signature)
		for range functions {
			w.Record(records.ModuleFunction, 1, 0, 1, 0, 0, 0, 0, 0)
		}
	})
	return string(w.Bytes())
}

func TestSharedParametersAreLimited(t *testing.T) {
	if findings := Check(t.Context(), sharedSignature(10), release.Newest, llvmRules()); len(findings) > 0 {
		t.Errorf("ten functions: %+v", findings)
	}
	findings := Check(t.Context(), sharedSignature(1000), release.Newest, llvmRules())
	if len(findings) != 1 || findings[0].Class != diag.Unchecked || !strings.Contains(findings[0].Message, "parameters of functions") {
		t.Errorf("a thousand functions: %+v", findings)
	}
}

func TestEachBodyHasItsOwnLimit(t *testing.T) {
	const bodies = 200
	call := record{records.FunctionCall, 1, 0, 0, bodies, bodies + 1}
	var w bitstream.Writer
	w.Block(records.ModuleBlock, func() {
		writeBlock(&w, records.AttributeListsBlock, record{records.AttributeListsEntryOld, 5000, 1})
		writeTypes(&w)
		writeRecords(&w, slices.Repeat([]record{definition}, bodies)...)
		for range bodies / 2 {
			writeBlock(&w, records.FunctionBlock, oneBlock, call, record{records.FunctionRet, bodies + 1})
			writeBlock(&w, records.FunctionBlock, oneBlock, record{records.FunctionRet, bodies + 1})
		}
	})
	options := llvmRules()
	alone := Check(t.Context(), string(w.Bytes()), release.Newest, options)
	if len(alone) != bodies/2 || alone[0].Class != diag.Unchecked {
		t.Fatalf("want %d bodies past the limit, got %d findings: %+v", bodies/2, len(alone), alone[:min(len(alone), 1)])
	}
	options.Workers = 4
	if diff := cmp.Diff(alone, Check(t.Context(), string(w.Bytes()), release.Newest, options)); diff != "" {
		t.Error(diff)
	}
}

// Otherwise many bodies could share one long run of records.
func TestABodyStaysWithinItsStatedLength(t *testing.T) {
	var w bitstream.Writer
	var content int
	w.Block(records.ModuleBlock, func() {
		writeTypes(&w)
		writeRecords(&w, definition)
		w.Block(records.FunctionBlock, func() {
			content = len(w.Bytes())
			writeRecords(&w, oneBlock, returnsArg)
		})
	})
	stream := w.Bytes()
	// The module now takes the body's two records for its own version and an unknown record.
	binary.LittleEndian.PutUint32(stream[content-4:], 0)
	findings := Check(t.Context(), string(stream), release.Newest, llvmRules())
	if len(findings) != 1 || !strings.Contains(findings[0].Message, "runs past the length") {
		t.Errorf("got %+v", findings)
	}
}
