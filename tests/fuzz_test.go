package tests

import (
	"testing"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/verify"
)

// FuzzText wants a verdict on any text, and a finding for each verdict but valid.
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
	})
}
