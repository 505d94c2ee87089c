package bitcode

import (
	"fmt"
	"slices"
	"testing"

	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/release"
)

var (
	declaration = record{records.ModuleFunction, functionPointer, 0, 1, 0, 0, 0, 0, 0}
	// i64Variable is initialised with value 2.
	i64Variable = record{records.ModuleVariable, i64, 2, 3, 0, 0, 0}
)

const ptrToInt = 9

// otherWriters holds what LLVM's own writer never puts into a file, and the first release that accepts it, or 0.
var otherWriters = []struct {
	written
	from release.Release
}{
	{written{name: "a cast states the wrong type", globals: []record{declaration, i64Variable},
		constants: []record{{records.ConstantsSettype, i64}, {records.ConstantsCast, ptrToInt, i64, 0}}}, release.V15},
	{written{name: "a cast states a type that is not defined", globals: []record{declaration, i64Variable},
		constants: []record{{records.ConstantsSettype, i64}, {records.ConstantsCast, ptrToInt, 99, 0}}}, 0},
	{written{name: "a blockaddress states the wrong type",
		constants: []record{{records.ConstantsSettype, i32Pointer}, {records.ConstantsBlockaddress, functionType, 0, 1}},
		body:      []record{{records.FunctionDeclareblocks, 2}, {records.FunctionBr, 1}, {records.FunctionRet, 3}}}, release.V15},
	{written{name: "a getelementptr states the wrong type for an index", globals: []record{{records.ModuleVariable, i32, 2, 0, 0, 0, 0}},
		constants: []record{{records.ConstantsSettype, i64}, {records.ConstantsInteger, 2},
			{records.ConstantsSettype, i32Pointer}, {records.ConstantsGepOld, i32, i32Pointer, 0, i32, 1}}}, release.V15},
	{written{name: "a getelementptr states no pointer for its base", globals: []record{{records.ModuleVariable, i32, 2, 0, 0, 0, 0}},
		constants: []record{{records.ConstantsSettype, i64}, {records.ConstantsInteger, 2},
			{records.ConstantsSettype, i32Pointer}, {records.ConstantsGepOld, i32, i64, 0, i64, 1}}}, 0},
	{written{name: "a personality is never defined", globals: []record{slices.Concat(declaration, record{0, 0, 0, 0, 0, 0, 99})}}, release.Oldest},
	{written{name: "a partition lies outside the string table", globals: []record{slices.Concat(declaration, record{0, 0, 0, 0, 0, 0, 0, 0, 0, 99, 1})}}, release.Oldest},
	{written{name: "an alias is in another address space than its target",
		globals: []record{{records.ModuleVariable, i32, 2, 3, 0, 0, 0}, {records.ModuleAlias, i32, 1, 0, 0}}, constants: []record{{records.ConstantsNull}}}, 0},
	{written{name: "a switch has half a case",
		body: []record{{records.FunctionDeclareblocks, 2}, {records.FunctionSwitch, i32, 2, 1, 2}, returnsArg}}, 0},
	{written{name: "a phi of integers has flags",
		body: []record{{records.FunctionDeclareblocks, 2}, {records.FunctionBr, 1}, {records.FunctionPhi, i32, 2, 0, 1}, returnsArg}}, 0},
}

func TestWhatOtherWritersMayLeave(t *testing.T) {
	for _, c := range otherWriters {
		for r := release.Oldest; r <= release.Newest; r++ {
			findings := Check(t.Context(), c.stream(), r, llvmRules())
			if valid := c.from != 0 && r >= c.from; valid != (len(findings) == 0) {
				t.Errorf("%s: LLVM %v finds it valid: %v, but got %+v", c.name, r, valid, findings)
			}
		}
	}
}

// Each file is what llvm-as of the release in its name writes from the text beside it, without verifying.
func TestVerdictsThatDependOnTheEncoding(t *testing.T) {
	for name, want := range map[string][]string{
		"encoded-sound-22.bc":  nil,
		"encoded-faulty-22.bc": {"attachment-place", "attachment-single", "common-variable", "malformed-bitcode"},
		"unfit-22.bc":          nil,
		"unwritable-14.bc":     nil,
		"old-callbr-14.bc":     {"malformed-bitcode"},
	} {
		var got []string
		for _, finding := range Check(t.Context(), load(t, name), release.V22, llvmRules()) {
			got = append(got, finding.Rule)
		}
		slices.Sort(got)
		if fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%s: want %v, got %v", name, want, got)
		}
	}
}

// expandedEdge has a phi that takes a udiv of constants along both edges of a switch.
var expandedEdge = written{
	constants: []record{{records.ConstantsSettype, i32}, {records.ConstantsCast, ptrToInt, functionPointer, 0}, {records.ConstantsInteger, 6}, {records.ConstantsBinop, 3, 1, 2}},
	body:      []record{{records.FunctionDeclareblocks, 2}, {records.FunctionSwitch, i32, 5, 1, 2, 1}, {records.FunctionPhi, i32, 3, 0, 3, 0}, {records.FunctionRet, 6}},
}

func TestAnExpressionOnARepeatedEdge(t *testing.T) {
	for r, valid := range map[release.Release]bool{release.V14: true, release.V15: false, release.V20: false, release.V21: true} {
		if findings := Check(t.Context(), expandedEdge.stream(), r, llvmRules()); valid != (len(findings) == 0) {
			t.Errorf("LLVM %v finds it valid: %v, but got %+v", r, valid, findings)
		}
	}
}
