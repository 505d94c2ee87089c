package tests

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/llvet/llvet/runtime/cli"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"llvet": func() { cli.Main() }})
}

// TestScripts runs the command as users do. Besides testscript's own commands, a
// script has "exits N ARGS...", which runs llvet and wants that exit code, and
// "write FILE STRING", which writes a Go string literal.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "scripts",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				got := "0"
				if err := ts.Exec("llvet", args[1:]...); err != nil {
					got = strings.TrimPrefix(err.Error(), "exit status ")
				}
				if got != args[0] {
					ts.Fatalf("the exit code is %s, not %s", got, args[0])
				}
			},
			"write": func(ts *testscript.TestScript, _ bool, args []string) {
				text, err := strconv.Unquote(args[1])
				ts.Check(err)
				ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text), 0o666))
			},
		},
	})
}
