// Package lsp is llvet's language server. It keeps the open documents and translates the
// protocol; the answers come from internal/editor, internal/settings and internal/fix.
package lsp

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"sync"

	"github.com/llvet/llvet/internal/settings"
)

// Config says how to serve.
type Config struct {
	// Version is llvet's.
	Version string
	// Settings holds what goes before any file's own.
	Settings settings.Run
	// Log gets the stack of a panic.
	Log io.Writer
}

// server reads messages on one goroutine, which alone touches the fields that have no lock.
// Each check, load and answer has a goroutine of its own, and sees one version of its document.
type server struct {
	Config
	sender
	ctx    context.Context
	client clientCapabilities
	// initialized and shutDown say which of those requests have come.
	initialized, shutDown bool
	documents             map[string]*document
	// asked counts the server's own requests.
	asked int
	// running holds a context.CancelCauseFunc for the id of each request that is being answered.
	running sync.Map
	work    sync.WaitGroup
}

// Serve answers a client until that says exit or closes its end. It reports whether the client asked for a shutdown before.
func Serve(ctx context.Context, in io.Reader, out io.Writer, config Config) (orderly bool, err error) {
	ctx, stop := context.WithCancel(ctx)
	s := &server{Config: config, sender: sender{to: out}, ctx: ctx, documents: map[string]*document{}}
	defer s.work.Wait()
	defer stop()
	for reader := bufio.NewReaderSize(in, 1<<16); ; {
		content, err := readFrame(reader)
		if errors.Is(err, io.EOF) {
			return s.shutDown, nil
		}
		if err != nil {
			return false, err
		}
		var message incoming
		err = json.Unmarshal(content, &message)
		switch {
		case err != nil:
			s.answer(json.RawMessage("null"), nil, &failure{codeParse, err.Error()})
		case message.Method == "exit":
			return s.shutDown, nil
		case message.Method == "":
			// The server needs nothing from the answers to its requests.
		case message.ID == nil:
			s.notified(message)
		default:
			s.requested(message)
		}
	}
}

// guarded turns a panic of some work into an error.
func (s *server) guarded(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			fmt.Fprintf(s.Log, "llvet: %v\n%s", cause, debug.Stack())
			err = &failure{codeInternal, fmt.Sprint("a bug in llvet: ", cause)}
		}
	}()
	return work()
}

func (s *server) answer(id, result json.RawMessage, err error) {
	if err == nil {
		s.send(outgoing{ID: id, Result: result})
		return
	}
	coded, _ := errors.AsType[*failure](err)
	s.send(outgoing{ID: id, Error: cmp.Or(coded, &failure{codeFailed, err.Error()})})
}

// ask sends a request whose answer does not matter.
func (s *server) ask(method string, params json.RawMessage) {
	s.asked++
	s.send(outgoing{ID: encode(s.asked), Method: method, Params: params})
}

func decode[T any](params json.RawMessage) (decoded T, err error) {
	if err := json.Unmarshal(params, &decoded); err != nil {
		return decoded, &failure{codeInvalidParams, err.Error()}
	}
	return decoded, nil
}

func (s *server) requested(message incoming) {
	var err error
	switch handle := handlerOf(message.Method); {
	case s.shutDown:
		err = &failure{codeInvalidRequest, "the server has been shut down"}
	case message.Method == "initialize":
		err = s.initialize(message)
	case !s.initialized:
		err = &failure{codeNotInitialized, "initialize must come first"}
	case message.Method == "shutdown":
		s.shutDown = true
		s.answer(message.ID, json.RawMessage("null"), nil)
	case handle == nil:
		err = &failure{codeUnknownMethod, "llvet does not answer " + message.Method}
	default:
		err = s.start(message, handle)
	}
	if err != nil {
		s.answer(message.ID, nil, err)
	}
}

// start answers a request about a document as that is now, unless it changes first or the request is cancelled.
func (s *server) start(message incoming, handle handler) error {
	params, err := decode[query](message.Params)
	if err != nil {
		return err
	}
	uri := cmp.Or(params.TextDocument.URI, params.Item.URI)
	d := s.documents[uri]
	if d == nil {
		return &failure{codeInvalidParams, fmt.Sprintf("the document %q is not open", uri)}
	}
	ctx, cancel := context.WithCancelCause(d.current.ctx)
	s.running.Store(string(message.ID), cancel)
	r := &request{query: params, ctx: ctx, server: s, version: d.current, mapper: mapper{text: d.current.text}}
	s.work.Go(func() {
		var result json.RawMessage
		err := s.guarded(func() (err error) {
			result, err = handle(r)
			return err
		})
		err = cmp.Or(context.Cause(ctx), err)
		s.running.Delete(string(message.ID))
		cancel(nil)
		s.answer(message.ID, result, err)
	})
	return nil
}

// notified tells the user of a notification that fails, since that has no answer.
func (s *server) notified(message incoming) {
	if !s.initialized || s.shutDown {
		return
	}
	if err := s.guarded(func() error { return s.heed(message) }); err != nil {
		s.send(outgoing{Method: "window/showMessage", Params: encode(messageParams{severityError, "llvet: " + message.Method + ": " + err.Error()})})
	}
}

func (s *server) heed(message incoming) error {
	switch message.Method {
	case "initialized":
		s.watchSettings()
	case "textDocument/didOpen":
		return s.open(message.Params)
	case "textDocument/didChange":
		return s.change(message.Params)
	case "textDocument/didClose":
		params, err := decode[changeParams](message.Params)
		s.close(params.TextDocument.URI)
		return err
	case "workspace/didChangeWatchedFiles":
		s.settingsChanged()
	case "$/cancelRequest":
		params, err := decode[incoming](message.Params)
		if cancel, isRunning := s.running.Load(string(params.ID)); isRunning {
			cancel.(context.CancelCauseFunc)(&failure{codeCancelled, "the request was cancelled"})
		}
		return err
	}
	return nil
}

const capabilities = `{
	"textDocumentSync": {"openClose": true, "change": 2},
	"definitionProvider": true, "referencesProvider": true, "documentHighlightProvider": true,
	"documentSymbolProvider": true, "foldingRangeProvider": true, "callHierarchyProvider": true,
	"hoverProvider": true, "inlayHintProvider": true, "renameProvider": {"prepareProvider": true},
	"completionProvider": {"triggerCharacters": ["%%", "@", "!", "#", "$"]},
	"codeActionProvider": {"codeActionKinds": [%q, %q]},
	"semanticTokensProvider": {"legend": {"tokenTypes": %s, "tokenModifiers": ["definition"]}, "range": true, "full": true}
}`

func (s *server) initialize(message incoming) error {
	if s.initialized {
		return &failure{codeInvalidRequest, "initialize may come only once"}
	}
	params, err := decode[initializeParams](message.Params)
	if err != nil {
		return err
	}
	s.initialized, s.client = true, params.Capabilities
	offered := fmt.Sprintf(capabilities, actionFix, actionFixAll, encode(tokenTypes))
	s.answer(message.ID, fmt.Appendf(nil, `{"capabilities": %s, "serverInfo": {"name": "llvet", "version": %s}}`, offered, encode(s.Version)), nil)
	return nil
}

// watchSettings asks the client to tell of changes to settings files. With any other client, they count from the next edit on.
func (s *server) watchSettings() {
	const registration = `{"registrations": [{"id": "settings", "method": "workspace/didChangeWatchedFiles",
		"registerOptions": {"watchers": [{"globPattern": "**/` + settings.FileName + `"}]}}]}`
	if s.client.Workspace.DidChangeWatchedFiles.DynamicRegistration {
		s.ask("client/registerCapability", json.RawMessage(registration))
	}
}
