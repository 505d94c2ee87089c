package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/llvet/llvet/spec"
)

// sampleDump has the shape of TableGen's output, with an intrinsic of its own.
const sampleDump = `{
 "!instanceof": {"Intrinsic": ["int_xcore_trial_run"], "AttrIndex": []},
 "int_xcore_trial_run": {"TargetPrefix": "xcore", "RetTypes": [{"def": "any"}, {"def": "flags"}],
  "ParamTypes": [{"def": "wide"}, {"def": "local"}, {"def": "byte"}], "IntrProperties": [{"def": "constant"}, {"def": "bounds"}, {"def": "IntrConvergent"}]},
 "any": {"VT": {"def": "vAny"}}, "flags": {"VT": {"def": "nxv4i1"}}, "byte": {"VT": {"def": "i8"}},
 "wide": {"!superclasses": ["LLVMMatchType", "LLVMExtendedType"], "Number": 0},
 "local": {"VT": {"def": "iPTR"}, "AddrSpace": 3},
 "constant": {"!superclasses": ["ImmArg"], "ArgNo": 3},
 "bounds": {"!superclasses": ["Range"], "ArgNo": 3, "Lower": 1, "Upper": 5},
 "IntrConvergent": {}
}`

func TestImportReplacesOneRelease(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, spec.Files); err != nil {
		t.Fatal(err)
	}
	dump := filepath.Join(folder, "22.json")
	if err := os.WriteFile(dump, []byte(sampleDump), 0o644); err != nil {
		t.Fatal(err)
	}
	// The upgrades of 22 lead to intrinsics that the sample lacks.
	if err := os.RemoveAll(filepath.Join(folder, "upgrades")); err != nil {
		t.Fatal(err)
	}
	if err := run(folder, []string{"22=" + dump}); err != nil {
		t.Fatal(err)
	}
	written, err := os.ReadFile(filepath.Join(folder, "intrinsics", "xcore.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"- signature: struct(any(vector),nxvec(4,i1)) <- wider(0) ptr(3) immarg(i8,1,4)\n  attributes: convergent nounwind\n  names:\n    22: xcore.trial.run\n",
		"    -21,23-: xcore.bitrev",
	} {
		if !strings.Contains(string(written), want) {
			t.Errorf("xcore.yaml lacks %q:\n%s", want, written)
		}
	}
}

func TestBadDumpsAreRefused(t *testing.T) {
	for dump, want := range map[string]string{
		"def int_trap;": "not the output of llvm-tblgen",
		strings.Replace(sampleDump, "nxv4i1", "quantum", 1):           `llvm.xcore.trial.run: the importer does not know the value type "quantum"`,
		strings.Replace(sampleDump, "LLVMExtendedType", "LLVMNew", 1): "does not know the class of type LLVMNew",
	} {
		if _, err := readDump([]byte(dump), true); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}
