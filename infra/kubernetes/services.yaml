# every-service.yaml adds what they share. Those without `replicas` are scaled by scaling.yaml.
apiVersion: apps/v1
kind: Deployment
metadata: { name: discovery, labels: { tier: service } }
spec:
  # One works and one stands by: outside hosts must be paced from one place.
  replicas: 2
  selector: { matchLabels: { app: discovery } }
  template:
    metadata: { labels: { app: discovery } }
    spec:
      containers:
        - name: service
          args: [serve, discovery]
          envFrom:
            - configMapRef: { name: settings }
          resources:
            requests: { cpu: 500m, memory: 512Mi }
            limits: { memory: 2Gi }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: editor, labels: { tier: service } }
spec:
  selector: { matchLabels: { app: editor } }
  template:
    metadata: { labels: { app: editor } }
    spec:
      containers:
        - name: service
          args: [serve, editor]
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: model-keys, optional: true }
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 1Gi }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: writer, labels: { tier: service } }
spec:
  selector: { matchLabels: { app: writer } }
  template:
    metadata: { labels: { app: writer } }
    spec:
      containers:
        - name: service
          args: [serve, writer]
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: model-keys, optional: true }
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 1Gi }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: memory, labels: { tier: service } }
spec:
  selector: { matchLabels: { app: memory } }
  template:
    metadata: { labels: { app: memory } }
    spec:
      containers:
        - name: service
          args: [serve, memory]
          envFrom:
            - configMapRef: { name: settings }
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 1Gi }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: projector, labels: { tier: service } }
spec:
  replicas: 2
  selector: { matchLabels: { app: projector } }
  template:
    metadata: { labels: { app: projector } }
    spec:
      containers:
        - name: service
          args: [serve, projector]
          envFrom:
            - configMapRef: { name: settings }
          env:
            - { name: REDIS_PASSWORD, valueFrom: { secretKeyRef: { name: servers, key: redis } } }
            - { name: NIGHTDESK_REDIS_URL, value: "redis://:$(REDIS_PASSWORD)@redis:6379" }
          resources:
            requests: { cpu: 100m, memory: 128Mi }
            limits: { memory: 512Mi }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: delivery, labels: { tier: service } }
spec:
  replicas: 2
  selector: { matchLabels: { app: delivery } }
  template:
    metadata: { labels: { app: delivery } }
    spec:
      containers:
        - name: service
          args: [serve, delivery]
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: destinations, optional: true }
          resources:
            requests: { cpu: 50m, memory: 128Mi }
            limits: { memory: 512Mi }
