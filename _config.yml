title: Odds of the Draw
author: The Odds of the Draw authors
copyright: "2026"
only_build_toc_files: true
exclude_patterns: [".*", "lib", "tests", "dist", "**/__pycache__", "_replaced", "README.md"]

execute:
  execute_notebooks: inline # lets {eval} put a computed number in a sentence
  eval_regex: ".+"
  stderr_output: warn
  show_tb: true
  timeout: 600

parse:
  myst_enable_extensions: [colon_fence, deflist, dollarmath]

sphinx:
  local_extensions:
    booksite: book/_ext
  config:
    # In full, to leave out the defaults that load scripts from elsewhere.
    extensions:
      - myst_nb
      - jupyter_book
      - sphinx_external_toc
      - sphinx_book_theme
      - sphinx_comments
      - sphinx_copybutton
      - sphinx_design
      - sphinx_togglebutton
      - sphinx_exercise
      - sphinx.ext.autodoc
      - booksite
    use_jupyterbook_latex: false
    hide_solutions: false # true makes every exercise homework
    language: en
    project: Odds of the Draw
    html_static_path: [book/_static]
    html_css_files: [book.css, paper/pocket.css]
    html_js_files: [book.js, store.js, teaching/judge.js, teaching/ask.js]
    html_favicon: book/_static/icon.svg
    html_context: { default_mode: auto }
    html_copy_source: false
    html_use_index: false
    html_domain_indices: false
    html_theme_options:
      home_page_in_toc: true
      navbar_persistent: []
      search_bar_text: Search this book
      use_download_button: false
      use_fullscreen_button: false
      pygments_light_style: a11y-high-contrast-light
      pygments_dark_style: a11y-high-contrast-dark
    mathjax3_config:
      options: { menuOptions: { settings: { inTabOrder: false } } } # or Tab stops at every symbol
    myst_heading_anchors: 3
    suppress_warnings: [mystnb.unknown_mime_type] # a table also comes as CSV, for its file
    copybutton_prompt_text: '>>> ?|\.\.\. ?' # an example is copied with no prompts and no output
    copybutton_prompt_is_regexp: true
    copybutton_exclude: .linenos
    togglebutton_open_on_print: false
    nb_merge_streams: true
    nb_code_prompt_show: Show the code
    nb_code_prompt_hide: Hide the code
    autodoc_member_order: bysource
    autodoc_typehints: none
    default_role: code
