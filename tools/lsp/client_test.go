package lsp

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"testing"
)

// client talks to a server over pipes.
type client struct {
	testing.TB
	to       io.WriteCloser
	received chan outgoing
	// passed holds what has come while another message was awaited.
	passed  []outgoing
	orderly chan bool
	id      int
}

const fullCapabilities = `{"capabilities": {
	"workspace": {"workspaceEdit": {"documentChanges": true}, "didChangeWatchedFiles": {"dynamicRegistration": true}},
	"textDocument": {"hover": {"contentFormat": ["markdown"]}, "publishDiagnostics": {"relatedInformation": true},
		"codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}, "isPreferredSupport": true},
		"documentSymbol": {"hierarchicalDocumentSymbolSupport": true, "symbolKind": {"valueSet": [12]}},
		"completion": {"completionItem": {"documentationFormat": ["markdown"]}, "completionItemKind": {"valueSet": [6]}},
		"rename": {"prepareSupport": true},
		"semanticTokens": {"requests": {"range": true}}}}}`

// connect starts a server, which has yet to be initialized.
func connect(t testing.TB) *client { return connectWith(t, Config{Log: io.Discard}) }

func connectWith(t testing.TB, config Config) *client {
	t.Setenv("LLVET_LLVM", "22")
	in, to := io.Pipe()
	from, out := io.Pipe()
	c := &client{TB: t, to: to, received: make(chan outgoing, 1000), orderly: make(chan bool, 1)}
	go func() {
		orderly, _ := Serve(t.Context(), in, out, config)
		c.orderly <- orderly
		out.Close()
	}()
	go func() {
		defer close(c.received)
		for reader := bufio.NewReader(from); ; {
			var message outgoing
			f, err := readFrame(reader)
			if err != nil || json.Unmarshal(f.content, &message) != nil {
				return
			}
			c.received <- message
		}
	}()
	t.Cleanup(func() {
		to.Close()
		for range c.received {
		}
	})
	return c
}

func start(t testing.TB) *client {
	c := connect(t)
	c.call("initialize", fullCapabilities)
	c.notify("initialized", "{}")
	return c
}

func (c *client) write(content string) {
	fmt.Fprintf(c.to, "Content-Length: %d\r\n\r\n%s", len(content), content)
}

func (c *client) notify(method, params string) {
	c.write(fmt.Sprintf(`{"jsonrpc": "2.0", "method": %q, "params": %s}`, method, params))
}

// request returns the id to await.
func (c *client) request(method, params string) string {
	c.id++
	c.write(fmt.Sprintf(`{"jsonrpc": "2.0", "id": %d, "method": %q, "params": %s}`, c.id, method, params))
	return fmt.Sprint(c.id)
}

func (c *client) await(wanted func(outgoing) bool) outgoing {
	c.Helper()
	for i, message := range c.passed {
		if wanted(message) {
			c.passed = append(c.passed[:i], c.passed[i+1:]...)
			return message
		}
	}
	for message := range c.received {
		if wanted(message) {
			return message
		}
		c.passed = append(c.passed, message)
	}
	c.Fatal("the server has ended")
	return outgoing{}
}

// answerTo returns the result, or else the code of the failure.
func (c *client) answerTo(id string) string {
	c.Helper()
	answer := c.await(func(m outgoing) bool { return m.Method == "" && string(m.ID) == id })
	if answer.Error != nil {
		return fmt.Sprint(answer.Error.Code)
	}
	return string(answer.Result)
}

func (c *client) call(method, params string) string { return c.answerTo(c.request(method, params)) }

func (c *client) open(uri, text string) {
	c.notify("textDocument/didOpen", fmt.Sprintf(`{"textDocument": {"uri": %q, "version": 1, "text": %s}}`, uri, encode(text)))
}

func (c *client) change(uri string, version int, changes ...change) {
	c.notify("textDocument/didChange", string(encode(changeParams{documentID{uri, version}, changes})))
}

// findings awaits those of a version.
func (c *client) findings(version int) []diagnostic {
	c.Helper()
	var params publishParams
	c.await(func(m outgoing) bool {
		params = publishParams{}
		return m.Method == "textDocument/publishDiagnostics" && json.Unmarshal(m.Params, &params) == nil && params.Version == version
	})
	return params.Diagnostics
}

// place writes the parameters of a request at a position, with any more members.
func place(uri string, line, character uint32, more string) string {
	at := position{line, character}
	return fmt.Sprintf(`{"textDocument": {"uri": %q}, "position": %s, "range": %s%s}`, uri, encode(at), encode(textRange{at, at}), more)
}

func within(line, from, to uint32) textRange {
	return textRange{position{line, from}, position{line, to}}
}

func expect(t testing.TB, what, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("%s\n got: %s\nwant: %s", what, got, want)
	}
}
