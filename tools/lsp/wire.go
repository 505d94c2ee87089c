package lsp

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/textproto"
	"strconv"
	"strings"
	"sync"
)

// incoming is a request, a notification or, without a method, the answer to a request of the server.
type incoming struct {
	ID     json.RawMessage `json:"id"`
	Method string          `json:"method"`
	Params json.RawMessage `json:"params"`
}

// outgoing is a message of any of those kinds.
type outgoing struct {
	Version string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id,omitempty"`
	Method  string          `json:"method,omitempty"`
	Params  json.RawMessage `json:"params,omitempty"`
	Result  json.RawMessage `json:"result,omitempty"`
	Error   *failure        `json:"error,omitempty"`
}

// failure is an error as the protocol has it.
type failure struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
}

func (f *failure) Error() string { return f.Message }

// The codes of failures.
const (
	codeParse          = -32700
	codeInvalidRequest = -32600
	codeUnknownMethod  = -32601
	codeInvalidParams  = -32602
	codeInternal       = -32603
	codeNotInitialized = -32002
	codeCancelled      = -32800
	codeModified       = -32801
	codeFailed         = -32803
)

// frame is a message as it arrives.
type frame struct {
	header  textproto.MIMEHeader
	content []byte
}

// readFrame returns the next message. After an error no later one can be found.
func readFrame(r *bufio.Reader) (frame, error) {
	header, err := textproto.NewReader(r).ReadMIMEHeader()
	if err != nil {
		return frame{}, err
	}
	length, err := strconv.ParseUint(header.Get("Content-Length"), 10, 31)
	if err != nil {
		return frame{}, fmt.Errorf("a message needs a Content-Length of under 2 GiB, not %q", header.Get("Content-Length"))
	}
	var content bytes.Buffer
	_, err = io.CopyN(&content, r, int64(length))
	return frame{header, content.Bytes()}, err
}

// parse returns the message. With a failure, it has only the id to answer to.
func (f frame) parse() (incoming, error) {
	var whole struct {
		incoming
		Version       string `json:"jsonrpc"`
		Result, Error json.RawMessage
	}
	err := json.Unmarshal(f.content, &whole)
	refused := incoming{ID: json.RawMessage("null")}
	if _, isSyntax := errors.AsType[*json.SyntaxError](err); isSyntax {
		return refused, &failure{codeParse, err.Error()}
	}
	hasID := startsWithAny(whole.ID, `"-0123456789`)
	if hasID {
		refused.ID = whole.ID
	}
	var fault string
	switch {
	case whole.Method == "" && (whole.Result != nil || whole.Error != nil):
		return incoming{}, nil
	case err != nil || whole.Method == "":
		fault = "a message is an object whose method is a string"
	case whole.Version != "2.0":
		fault = `a message needs "jsonrpc": "2.0"`
	case whole.ID != nil && !hasID:
		fault = "an id is a number or a string"
	case whole.Params != nil && !startsWithAny(whole.Params, "{[n"):
		fault = "params is an object or an array"
	case !f.isUTF8():
		fault = "the only charset is utf-8"
	default:
		return whole.incoming, nil
	}
	return refused, &failure{codeInvalidRequest, fault}
}

// startsWithAny tells the type of a value by its first character.
func startsWithAny(value json.RawMessage, firsts string) bool {
	return len(value) > 0 && strings.IndexByte(firsts, value[0]) >= 0
}

func (f frame) isUTF8() bool {
	_, rest, isNamed := strings.Cut(strings.ToLower(f.header.Get("Content-Type")), "charset=")
	charset, _, _ := strings.Cut(rest, ";")
	charset = strings.Trim(charset, `" `)
	return !isNamed || charset == "utf-8" || charset == "utf8"
}

// sender writes whole messages, from any goroutine.
type sender struct {
	lock sync.Mutex
	to   io.Writer
}

// send drops a message that cannot be written: the client has gone, and the reader will notice.
func (s *sender) send(message outgoing) {
	message.Version = "2.0"
	content := encode(message)
	s.lock.Lock()
	defer s.lock.Unlock()
	_, _ = fmt.Fprintf(s.to, "Content-Length: %d\r\n\r\n%s", len(content), content)
}

// encode is for the types of this package, which all have a JSON form.
func encode[T any](value T) json.RawMessage {
	content, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return content
}
