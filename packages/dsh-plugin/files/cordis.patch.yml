- insert:
    - id: offstage
      name: offstage-dsh-plugin
