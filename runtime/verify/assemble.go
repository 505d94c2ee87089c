package verify

import (
	"context"
	"fmt"

	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/assembler"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// Assemble writes a valid module as bitcode, and may change it. That of an edited module is read back, as its
// check has only looked at what text would say of it.
func Assemble(ctx context.Context, m *ir.Module, options Options) (result assembler.Result, err error) {
	defer diag.RecoverAs(&err)
	isEdited := m.IsEdited
	result, err = assembler.Module(ctx, m, assembler.Options{Workers: options.forEngine().Workers, Spent: options.Spent})
	if !isEdited || result.Bitcode == nil {
		return result, err
	}
	reading := Options{Release: m.Release, Workers: options.Workers}.withoutWarnings()
	report := Bytes(ctx, "", result.Bitcode, reading)
	if report.Verdict == Valid || ctx.Err() != nil {
		return result, ctx.Err()
	}
	message := fmt.Sprintf("as bitcode for LLVM %v, %s", m.Release, report.Diagnostics[0].Message)
	return assembler.Result{Refusals: []diag.Finding{{Rule: rule.OtherRelease, Class: diag.Error, Message: message}}}, nil
}
