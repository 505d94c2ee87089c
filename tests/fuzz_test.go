package tests

import (
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/convert"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/verify"
)

// FuzzText wants a verdict on any text, and a finding for each verdict but valid. What is accepted it writes as bitcode.
func FuzzText(f *testing.F) {
	for i, text := range append(exampleModules(), synthetic(2, true)) {
		f.Add(text, uint8(i%2*int(release.Newest-release.Oldest)))
	}
	f.Fuzz(func(t *testing.T, text string, age uint8) {
		r := release.Newest - release.Release(age)%(release.Newest-release.Oldest+1)
		report := verify.String(t.Context(), "", text, verify.Options{Release: r})
		if report.Verdict != verify.Valid && len(report.Diagnostics) == 0 {
			t.Errorf("LLVM %v: %s without a finding", r, report.Verdict)
		}
		for _, d := range report.Diagnostics {
			if d.Rule == diag.RuleInternal {
				t.Errorf("LLVM %v: %s\n%v", r, d.Message, d.Notes)
			}
		}
		if report.Verdict.Accepted() {
			checkWritten(t, text, r)
		}
	})
}

// checkWritten wants valid bitcode of a module that is accepted, or a refusal.
func checkWritten(t *testing.T, module string, r release.Release) {
	var bitcode strings.Builder
	result, err := convert.WriteBitcode(t.Context(), &bitcode, 0, "", []byte(module), verify.Options{Release: r})
	if err == nil && result.Report.Verdict == verify.Valid {
		err = verify.String(t.Context(), "", bitcode.String(), verify.Options{Release: r}).Err()
	}
	if err != nil {
		t.Errorf("LLVM %v: %v", r, err)
	}
}
