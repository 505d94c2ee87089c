package tests

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/generated/typerecords"
	"github.com/llvet/llvet/runtime/bitstream"
	"github.com/llvet/llvet/runtime/cli"
	"github.com/llvet/llvet/runtime/verify"
)

// integerModule returns bitcode whose one type is an integer. The width 0 makes it invalid.
func integerModule(width uint64) string {
	var w bitstream.Writer
	w.Block(records.ModuleBlock, func() {
		w.Block(uint32(typerecords.New), func() {
			w.Record(typerecords.CodeNumentry, 1)
			w.Record(typerecords.CodeInteger, width)
		})
	})
	return string(w.Bytes())
}

// archiveOf takes names and contents in turn. The contents have even lengths.
func archiveOf(members ...string) string {
	archive := "!<arch>\n"
	for ; len(members) > 0; members = members[2:] {
		archive += fmt.Sprintf("%-48s%-10d`\n%s", members[0]+"/", len(members[1]), members[1])
	}
	return archive
}

func TestAContainerGetsItsWorstVerdict(t *testing.T) {
	good, bad := integerModule(8), integerModule(0)
	for _, c := range []struct{ data, want string }{
		{archiveOf("a.bc", good, "notes.txt", "hi"), "valid"},
		{archiveOf("a.bc", bad, "b.bc", good), "invalid; a.bc malformed-bitcode"},
		{archiveOf("a.bc", bad, "b.bc", bad, "c.bc", bad), "invalid; a.bc malformed-bitcode; b.bc malformed-bitcode; 1 more"},
		{archiveOf("a.bc", good+bad[len(bitstream.Magic):]), "invalid; a.bc:module 2 malformed-bitcode"},
		{archiveOf("a.bc", bad, "b.o", "\x7fELF\x00\x00\x00\x00"), "unchecked; a.bc malformed-bitcode; b.o unreadable"},
		{archiveOf("notes.txt", "hi"), "unchecked;  unreadable"},
		{"\xde\xc0\x17\x0b\x00\x00\x00\x00", "invalid;  malformed-bitcode"},
	} {
		report := verify.String(t.Context(), "", c.data, verify.Options{MaxDiagnostics: 2})
		got := string(report.Verdict)
		for _, d := range report.Diagnostics {
			got += "; " + d.Member + " " + d.Rule
		}
		if report.Omitted > 0 {
			got += fmt.Sprintf("; %d more", report.Omitted)
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Error(diff)
		}
	}
}

func TestCommandsOnBitcode(t *testing.T) {
	good, bad := integerModule(8), integerModule(0)
	for _, c := range []struct {
		args, input, want string
		code              int
	}{
		{"types -", good, "0\ti8\n", 0},
		{"types -", bad, "error: the type table is faulty: record 1: the width is 0", 1},
		{"types --llvm 13 -", integerModule(1<<24 - 1), "0\ti16777215\n", 0},
		{"types --llvm 14 -", integerModule(1<<24 - 1), "must be from 1 to 8388608", 1},
		{"types -", archiveOf("a.bc", good, "b.bc", good), "0\ti8\n; <stdin>(b.bc), module 1\n0\ti8\n", 0},
		{"types -", archiveOf(), "has no LLVM bitcode", 2},
		{"types -", "define void @f()", "is not bitcode", 2},
		{"types missing.bc", "", "missing.bc", 2},
		{"check -", archiveOf("\x1b[2J.bc", bad), `<stdin>(\x1B[2J.bc): error:`, 1},
	} {
		var out strings.Builder
		if code := cli.Run(t.Context(), strings.Fields(c.args), strings.NewReader(c.input), &out, &out); code != c.code || !strings.Contains(out.String(), c.want) {
			t.Errorf("llvet %s: want %d and %q, got %d and %q", c.args, c.code, c.want, code, &out)
		}
	}
}
