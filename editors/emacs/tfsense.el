;;; tfsense.el --- Terraform and OpenTofu through Eglot -*- lexical-binding: t -*-

;; Package-Requires: ((emacs "30.1"))

;;; Commentary:

;; Loading this file makes Eglot start tfsense in Terraform's files.  It works
;; with `terraform-mode' and `hcl-mode', and has a plain mode for where those
;; are not installed.

;;; Code:

(defgroup tfsense nil
  "A language server for Terraform and OpenTofu."
  :group 'eglot)

(defcustom tfsense-program "tfsense"
  "The server, as a name on `exec-path' or an absolute path."
  :type 'string
  :risky t)

(defvar tfsense-mode-syntax-table
  (let ((table (make-syntax-table)))
    (dolist (operator (string-to-list "$%&+<=>|"))
      (modify-syntax-entry operator "." table))
    (modify-syntax-entry ?# "<" table)
    (modify-syntax-entry ?\n ">" table)
    (modify-syntax-entry ?/ ". 124" table)
    (modify-syntax-entry ?* ". 23b" table)
    table))

(define-derived-mode tfsense-mode prog-mode "Terraform"
  "Edit Terraform, with colours for strings and comments only."
  (setq-local comment-start "# "
              font-lock-defaults '(nil)
              indent-tabs-mode nil
              tab-width 2))

;; Eglot chooses a server by the mode, so other JSON files need another one.
(define-derived-mode tfsense-json-mode js-json-mode "Terraform JSON"
  "Edit the JSON form of Terraform.")
;; Otherwise a JSON server that already runs in the project would take the file.
(derived-mode-set-parent 'tfsense-json-mode 'prog-mode)

(define-derived-mode tfsense-template-mode prog-mode "Terraform Template"
  "Edit a file that `templatefile' reads.")
(put 'tfsense-template-mode 'eglot-language-id "terraform-template")

(defun tfsense--mode-of (file)
  "Give the mode that the name of FILE asks for."
  (assoc-default file auto-mode-alist #'string-match-p))

;; An installed mode keeps its files.  Ours cannot just come last in the list,
;; as Emacs would take `config.tf' for a configuration file.
(pcase-dolist (`(,mode . ,extensions) '((tfsense-mode "tf" "tofu" "tfvars" "hcl")
                                        (tfsense-template-mode "tftpl")))
  (dolist (extension extensions)
    (unless (tfsense--mode-of (concat "main." extension))
      (push (cons (format "\\.%s\\'" extension) mode) auto-mode-alist))))
(add-to-list 'auto-mode-alist '("\\.\\(?:tf\\|tofu\\|tfvars\\)\\.json\\'" . tfsense-json-mode))

(defun tfsense--claim-script ()
  "Make a template of a file whose #! line has outweighed its name."
  (when (and (eq (tfsense--mode-of buffer-file-name) 'tfsense-template-mode)
             (eq (char-after (point-min)) ?#)
             (eq (char-after (1+ (point-min))) ?!))
    (tfsense-template-mode)))
(add-hook 'find-file-hook #'tfsense--claim-script)

(defconst tfsense--modes
  '(tfsense-mode tfsense-json-mode tfsense-template-mode terraform-mode hcl-mode))

(defun tfsense--contact (&rest _)
  "Say how Eglot starts the server."
  (list tfsense-program "serve" :initializationOptions '(:attachedToJson t)))

(defun tfsense--decode (path)
  "Make text of the bytes that Eglot has left in PATH.
The Eglot of Emacs 30 does, and then shows no diagnostic in a file whose
path is not all ASCII."
  (decode-coding-string path 'utf-8-unix))

(defvar eglot-server-programs)
(with-eval-after-load 'eglot
  (advice-add 'eglot-uri-to-path :filter-return #'tfsense--decode)
  (add-to-list 'eglot-server-programs (cons tfsense--modes #'tfsense--contact)))

(dolist (mode tfsense--modes)
  (add-hook (intern (format "%s-hook" mode)) #'eglot-ensure))

(provide 'tfsense)

;;; tfsense.el ends here
