package lsp

import (
	"fmt"
	"testing"
)

func TestFixAllLeavesWhatTheCommandDoes(t *testing.T) {
	for why, text := range map[string]string{
		"a use that may move": "declare void @log()\ndefine i32 @f() {\n  %1 = call void @log()\n  add i32 1, 1\n  add i32 2, 2\n  ret i32 %2\n}\n",
		"an older release":    "declare void @f(i8* byval)\n",
		"another language":    "// A header.\nint area(int side);\n",
	} {
		c := start(t)
		t.Setenv("LLVET_LLVM", "")
		c.open(uri, "")
		c.notify("textDocument/didChange", fmt.Sprintf(`{"textDocument": {"uri": %q, "version": 2}, "contentChanges": [{"text": %q}]}`, uri, text))
		expect(t, why, c.call("textDocument/codeAction", place(uri, 0, 0, `, "context": {"only": ["source.fixAll"]}`)), "[]")
	}
}
