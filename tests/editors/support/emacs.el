;;; The steps of an Emacs user, for batch mode. -*- lexical-binding: t -*-

(require 'eglot)

;; Batch mode is never idle, which is when Eglot sends edits and Flymake starts.
(defun pause ()
  (dolist (buffer (buffer-list))
    (with-current-buffer buffer
      (when (eglot-managed-p) (eglot--signal-textDocument/didChange))))
  (accept-process-output nil 0.02))

(defmacro await (condition)
  "Wait for CONDITION and give its value.  The test's time limit ends the wait."
  `(let (value)
     (while (not (setq value ,condition)) (pause))
     value))

(defun press (keys)
  (execute-kbd-macro (kbd keys)))

(defun visit (file &optional line column)
  (find-file (expand-file-name file command-line-default-directory))
  (run-hooks 'post-command-hook)
  (goto-char (point-min))
  (when line
    (forward-line (1- line))
    (forward-char (1- column))))

(defun diagnostics (&optional at)
  (flymake-start)
  (mapcar #'flymake-diagnostic-text (flymake-diagnostics at)))

(defun say (&rest texts)
  (dolist (text (flatten-tree texts))
    (princ (format "%s\n" text))))

;; A slow machine must not make Eglot connect in the background, or give up on an answer.
(setq eglot-sync-connect t
      eglot-connect-timeout nil
      jsonrpc-default-request-timeout 90)
