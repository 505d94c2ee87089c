package lsp

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/llvet/llvet/tools/fileuri"
)

// TestEndsOfRequests holds each request back until some notifications have come.
func TestEndsOfRequests(t *testing.T) {
	edit := incoming{Method: "textDocument/didChange", Params: encode(changeParams{documentID{uri, 2}, []change{{Text: ""}}})}
	closing := incoming{Method: "textDocument/didClose", Params: edit.Params}
	cancel := incoming{Method: "$/cancelRequest", Params: json.RawMessage(`{"id": 7}`)}
	failed := func(code int) string { return fmt.Sprintf(`"error":{"code":%d`, code) }
	const definition = "textDocument/definition"
	for name, test := range map[string]struct {
		method    string
		versioned bool
		then      []incoming
		want      string
	}{
		"an edit":                 {definition, false, []incoming{edit}, `"result":` + string(encode([]location{{uri, within(0, 19, 21)}}))},
		"a close":                 {definition, false, []incoming{closing}, `"result":[{"uri"`},
		"a cancel":                {definition, false, []incoming{cancel}, failed(codeCancelled)},
		"an edit and a cancel":    {methodRename, false, []incoming{edit, cancel}, failed(codeCancelled)},
		"edits without a version": {methodRename, false, []incoming{edit}, failed(codeModified)},
		"edits in time":           {methodRename, false, nil, `"result":{"changes"`},
		"edits with a version":    {methodRename, true, []incoming{edit}, `"result":{"documentChanges":[{"textDocument":{"uri":"` + uri + `","version":1}`},
		"fixes with a version":    {methodCodeAction, true, []incoming{edit}, `"result":[{"title"`},
		"a panic":                 {"without a handler", false, nil, failed(codeInternal)},
	} {
		var out strings.Builder
		s := newServer(t.Context(), &out, Config{Log: io.Discard})
		s.initialized, s.client.Workspace.WorkspaceEdit.DocumentChanges = true, test.versioned
		s.client.TextDocument.CodeAction.CodeActionLiteralSupport = &struct{}{}
		text := strings.Replace(wide, "%a)\r\n", "%a) // note\r\n", 1)
		s.notified(incoming{Method: "textDocument/didOpen", Params: fmt.Appendf(nil, `{"textDocument": {"uri": %q, "version": 1, "text": %s}}`, uri, encode(text))})
		first, proceed := s.documents[uri].current, make(chan struct{})
		held := func(r *request) (json.RawMessage, error) {
			<-proceed
			return handlerOf(test.method)(r)
		}
		if err := s.start(incoming{encode(7), test.method, json.RawMessage(place(uri, 1, 25, `, "newName": "x"`))}, held); err != nil {
			t.Fatal(err)
		}
		for _, message := range test.then {
			s.notified(message)
		}
		close(proceed)
		s.work.Wait()
		if !strings.Contains(out.String(), `"id":7,`+test.want) {
			t.Errorf("%s gives %s", name, out.String())
		}
		if first.outdated && first.ctx.Err() == nil {
			t.Errorf("after %s, the old version is still held", name)
		}
	}
}

func TestShutdownComesLast(t *testing.T) {
	c := start(t)
	c.open(uri, wide)
	hover := c.request("textDocument/hover", place(uri, 1, 25, ""))
	shutdown := c.request("shutdown", "null")
	first := c.await(func(m outgoing) bool { return m.Method == "" })
	if string(first.ID) != hover || first.Error != nil || c.answerTo(shutdown) != "null" {
		t.Errorf("the first answer is %s", encode(first))
	}
}

func TestWhatIsNoRequest(t *testing.T) {
	c := start(t)
	for content, want := range map[string]struct {
		id   string
		code int
	}{
		``:                            {"null", codeParse},
		`{"id": 9} x`:                 {"null", codeParse},
		`[]`:                          {"null", codeInvalidRequest},
		`7`:                           {"null", codeInvalidRequest},
		`null`:                        {"null", codeInvalidRequest},
		`{"jsonrpc": "2.0", "id": 9}`: {"9", codeInvalidRequest},
		`{"jsonrpc": "2.0", "method": 1, "id": "a"}`:                     {`"a"`, codeInvalidRequest},
		`{"jsonrpc": "1.0", "id": 9, "method": "shutdown"}`:              {"9", codeInvalidRequest},
		`{"jsonrpc": "2.0", "id": {}, "method": "shutdown"}`:             {"null", codeInvalidRequest},
		`{"jsonrpc": "2.0", "id": 9, "method": "shutdown", "params": 1}`: {"9", codeInvalidRequest},
	} {
		c.write(content)
		expect(t, content, c.answerTo(want.id), fmt.Sprint(want.code))
	}
	const request = `{"jsonrpc": "2.0", "id": 9, "method": "$/unknown"}`
	for charset, want := range map[string]int{"utf8": codeUnknownMethod, "UTF-8": codeUnknownMethod, "latin1": codeInvalidRequest} {
		c.write(`{"jsonrpc": "2.0", "id": 9, "result": null}`)
		fmt.Fprintf(c.to, "Content-Type: application/vscode-jsonrpc; charset=%s\r\nContent-Length: %d\r\n\r\n%s", charset, len(request), request)
		expect(t, charset, c.answerTo("9"), fmt.Sprint(want))
	}
}

// TestCapabilities looks for what only a capable client may get.
func TestCapabilities(t *testing.T) {
	const text = "%T = type {}\n@c = constant i8 0\ndefine void @f() {\nb:\n  store i8 0, ptr @c // note\n  ret void\n}\n"
	transcript := func(capabilities string) string {
		c := connect(t)
		all := c.call("initialize", capabilities)
		c.open(uri, text)
		all += string(c.await(func(m outgoing) bool { return m.Method == "textDocument/publishDiagnostics" }).Params)
		all += c.call("textDocument/documentSymbol", place(uri, 0, 0, "")) + c.call(methodCodeAction, place(uri, 4, 22, ""))
		return all + c.call("textDocument/completion", place(uri, 4, 19, "")) + c.call("textDocument/completion", place(uri, 5, 4, ""))
	}
	capable, plain := transcript(fullCapabilities), transcript(`{"capabilities": {}}`)
	for _, feature := range []string{
		"prepareProvider", "codeActionKinds", `"children"`, `"kind":20`, `"kind":21`, `"kind":23`,
		`"edit"`, "isPreferred", `"documentation":{`,
	} {
		if !strings.Contains(capable, feature) || strings.Contains(plain, feature) {
			t.Errorf("%s is not for the capable client alone:\n%s\n%s", feature, capable, plain)
		}
	}
	for _, instead := range []string{`"containerName":"@f"`, `"documentation":"`} {
		if !strings.Contains(plain, instead) {
			t.Errorf("%s is not in %s", instead, plain)
		}
	}
}

func TestTokensAreThoseThatTheClientKnows(t *testing.T) {
	c := connect(t)
	offer := c.call("initialize", `{"capabilities": {"textDocument": {"semanticTokens": {"tokenTypes": ["namespace", "function"], "tokenModifiers": ["static"]}}}}`)
	if !strings.Contains(offer, `{"tokenTypes":["function","namespace"],"tokenModifiers":[]}`) {
		t.Error(offer)
	}
	c.open(uri, "define void @f() {\nb:\n  ret void\n}\n")
	expect(t, "tokens", c.call("textDocument/semanticTokens/full", place(uri, 0, 0, "")), `{"data":[0,12,2,0,0,1,0,2,1,0]}`)
}

func TestFileThatIsNotOpen(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.ll")
	if err := os.WriteFile(path, []byte("\uFEFF"+wide), 0o666); err != nil {
		t.Fatal(err)
	}
	c, file := start(t), fileuri.Of(path)
	at := place(file, 1, 25, `, "newName": "x"`)
	expect(t, "definition", c.call("textDocument/definition", at), string(encode([]location{{file, within(0, 19, 21)}})))
	expect(t, "rename", c.call(methodRename, at), fmt.Sprint(codeInvalidParams))
	c.open(file, wide)
	c.notify("textDocument/didChange", `{"textDocument": {"uri": "`+file+`"}, "contentChanges": [{"text": 7}]}`)
	expect(t, "after a lost edit", c.call("textDocument/definition", at), fmt.Sprint(codeInvalidParams))
}

func TestServerEndsWithItsClient(t *testing.T) {
	for name, connected := range map[string]func(id int) *client{
		"by its flag": func(id int) *client {
			c := connectWith(t, Config{ClientProcess: id})
			c.call("initialize", `{"processId": null}`)
			return c
		},
		"by initialize": func(id int) *client {
			c := connect(t)
			c.call("initialize", fmt.Sprintf(`{"processId": %d}`, id))
			return c
		},
	} {
		editor := exec.Command("sleep", "600")
		if err := editor.Start(); err != nil {
			t.Skip(err)
		}
		c := connected(editor.Process.Pid)
		expect(t, name, c.call("$/alive", "{}"), fmt.Sprint(codeUnknownMethod))
		if err := editor.Process.Kill(); err != nil {
			t.Fatal(err)
		}
		_ = editor.Wait()
		if <-c.orderly {
			t.Errorf("%s: the end counts as orderly", name)
		}
		expect(t, "with a process that it never saw", connected(editor.Process.Pid).call("shutdown", "null"), "null")
	}
}
